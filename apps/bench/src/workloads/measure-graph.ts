import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { diskBytes } from "../harness/place.js";
import type { Trial } from "../harness/scenario.js";
import { assertThread, chatGraph, conversation, prepareTurns, question, thread } from "./chat.js";
import { openSaver, type SaverOptions } from "./contenders.js";
import { repeat } from "./repeat.js";

export interface GraphWork<Graph> extends SaverOptions {
  build(checkpointer: BaseCheckpointSaver, contender: string): Graph;
  /** Untimed work that comes first. */
  before?(graph: Graph): Promise<unknown>;
  work(graph: Graph): Promise<unknown>;
  /** Asserts that the state is right. It gets a new saver, so the state comes from the database. */
  check(graph: Graph): Promise<void>;
}

/** Times a graph's work on an empty database, and measures the disk that it took. */
export async function measureGraph<Graph>(trial: Trial, job: GraphWork<Graph>): Promise<{ ms: number; disk: number }> {
  const place = await trial.fresh();
  const withGraph = async <Value>(use: (graph: Graph) => Promise<Value>) => {
    await using saver = await openSaver(trial.contender, place, job);
    return await use(job.build(saver.checkpointer, trial.contender));
  };
  const ms = await withGraph(async (graph) => {
    await job.before?.(graph);
    return trial.time(() => job.work(graph));
  });
  const disk = await diskBytes(place);
  await withGraph(job.check);
  return { ms, disk };
}

export interface ChatShape {
  threads?: number;
  turns: number;
  synced?: boolean;
  durability?: "sync" | "async" | "exit";
}

/** Runs threads side by side, each for a number of turns. */
export function measureChat(trial: Trial, { threads = 1, turns, synced, durability }: ChatShape) {
  prepareTurns(turns);
  return measureGraph(trial, {
    synced,
    build: chatGraph,
    work: (graph) =>
      repeat(
        threads,
        (id) => repeat(turns, (turn) => graph.invoke(question(turn), { ...thread(id), durability })),
        threads,
      ),
    check: (graph) => repeat(threads, (id) => assertThread(graph, id, conversation(turns))),
  });
}
