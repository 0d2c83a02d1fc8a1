import type { BaseCheckpointSaver } from "@langchain/langgraph-checkpoint";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import * as mysql from "@threadkeep/mysql";
import * as postgres from "@threadkeep/postgres";
import * as sqlite from "@threadkeep/sqlite";
import { forLangGraph } from "@threadkeep/sqlite/langgraph";
import type { Place } from "../harness/place.js";
import { type Entrant, on } from "../harness/scenario.js";
import { NothingSaver } from "./nothing-saver.js";

/** The databases that have an official saver. */
export const WITH_PEER = ["sqlite", "postgres"] as const;

/** Our saver, the official ones and the one that does nothing. */
export const SAVERS: readonly Entrant[] = [
  ...on("threadkeep"),
  ...on("official", WITH_PEER),
  ...on("nothing", ["none"]),
];

/** Opens Threadkeep as a user would, with every default. */
export function openKeep({ database, target }: Place, options?: sqlite.OpenOptions): Promise<sqlite.Keep> {
  if (database === "none") throw new Error("Threadkeep needs a database.");
  return { sqlite, postgres, mysql }[database].open(target, options);
}

export interface SaverOptions {
  /** Makes SqliteSaver sync each commit, as every other contender does by default. */
  synced?: boolean;
  /** Whether the scenario reads past checkpoints. */
  history?: boolean;
}

export interface OpenSaver extends AsyncDisposable {
  checkpointer: BaseCheckpointSaver;
}

let nothing: { target: string; checkpointer: NothingSaver } | undefined;

/** A new instance of a contender's saver, connected and with its tables made. */
export async function openSaver(contender: string, place: Place, options: SaverOptions = {}): Promise<OpenSaver> {
  const { database, target } = place;
  if (database === "none") {
    if (nothing?.target !== target)
      nothing = { target, checkpointer: new NothingSaver(options.history ? Infinity : 1) };
    return { checkpointer: nothing.checkpointer, [Symbol.asyncDispose]: async () => {} };
  }
  if (!contender.startsWith("official")) {
    const keep = await openKeep(place);
    return { checkpointer: forLangGraph(keep).checkpointer, [Symbol.asyncDispose]: () => keep.close() };
  }
  if (database === "postgres") {
    const checkpointer = PostgresSaver.fromConnString(target);
    await checkpointer.setup();
    return { checkpointer, [Symbol.asyncDispose]: () => checkpointer.end() };
  }
  const checkpointer = SqliteSaver.fromConnString(target);
  // Its first call makes the tables and turns on WAL, which resets `synchronous`.
  await checkpointer.getTuple({ configurable: { thread_id: "absent" } });
  if (options.synced) checkpointer.db.pragma("synchronous = FULL");
  return { checkpointer, [Symbol.asyncDispose]: async () => void checkpointer.db.close() };
}
