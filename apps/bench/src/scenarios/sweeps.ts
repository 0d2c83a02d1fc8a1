import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { forLangGraph } from "@threadkeep/sqlite/langgraph";
import { elapsed } from "../harness/lane.js";
import { watchMemory } from "../harness/memory.js";
import { type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import { quantile } from "../harness/statistics.js";
import { assertThread, type ChatGraph, chatGraph, conversation, question, thread } from "../workloads/chat.js";
import { openKeep } from "../workloads/contenders.js";
import { fillItems } from "../workloads/item-sets.js";
import { timeReads } from "../workloads/repeat.js";
import { TTL_MINUTES } from "../workloads/stores.js";
import { fillThreads } from "../workloads/thread-sets.js";

const ITEMS_PER_THREAD = 10;
const TURNS_PER_THREAD = 10;
/** Between turns, as while a model answers. */
const PAUSE_MS = 10;

/** Chats on new threads while `going`, and resolves to each turn's time. A turn that starts late counts the wait. */
async function liveChat(graph: ChatGraph, name: string, going: (turns: number) => boolean): Promise<number[]> {
  const times: number[] = [];
  do {
    const [id, turn] = [Math.floor(times.length / TURNS_PER_THREAD), times.length % TURNS_PER_THREAD];
    const ms = await elapsed(() =>
      setTimeout(PAUSE_MS).then(() => graph.invoke(question(turn), thread(`${name}-${id}`))),
    );
    times.push(ms - PAUSE_MS);
  } while (going(times.length));
  await assertThread(graph, `${name}-0`, conversation(Math.min(times.length, TURNS_PER_THREAD)));
  return times;
}

function sweep(suffix: string, full: number, figures: Figure[]): Scenario {
  const threadsOf = (trial: Trial) => (trial.smoke ? 10 : full);
  return {
    name: `sweep-${suffix}`,
    group: "sweep",
    entrants: on("threadkeep"),
    figures,
    rounds: 1,
    warmUp: 0,
    dataset: {
      name: `expired_${suffix}`,
      life: "consumed",
      async fill(place, trial) {
        await fillItems(trial.contender, place, { count: threadsOf(trial) * ITEMS_PER_THREAD });
        await using keep = await openKeep(place);
        await fillThreads(keep, threadsOf(trial), 1000, TTL_MINUTES);
      },
    },
    async run(trial) {
      const threads = threadsOf(trial);
      let offset = 0;
      await using keep = await openKeep(trial.seeded(), { sweeper: false, clockOffset: () => offset });
      const graph = chatGraph(forLangGraph(keep).checkpointer);
      const nothing = await timeReads(
        trial,
        () => keep.sweep(),
        (swept) => assert.equal(swept.threads + swept.items, 0),
      );
      await liveChat(graph, "warm-up", (turns) => turns < trial.size(100, 1));
      const idle = await liveChat(graph, "idle", (turns) => turns < trial.size(300, 1));

      offset = 2 * TTL_MINUTES * 60_000;
      using memory = watchMemory();
      let sweeping = true;
      const [ms, busy] = await Promise.all([
        trial
          .time(async () =>
            assert.deepEqual(await keep.sweep(), { threads, items: threads * ITEMS_PER_THREAD, done: true }),
          )
          .finally(() => (sweeping = false)),
        liveChat(graph, "busy", () => sweeping),
      ]);
      const peak = memory.peak();
      const left = await keep.stats();
      assert.deepEqual([left.items, left.expiry.threads.expired], [0, 0]);
      const each = ms / (threads * (1 + ITEMS_PER_THREAD));
      return { ms, each, peak, nothing, idleP99: quantile(idle, 0.99), busyP99: quantile(busy, 0.99) };
    },
  };
}

const tenfold = (label: string, metric: string, unit: Figure["unit"], atMost: number): Figure => ({
  label: `${label}, small → large`,
  metric,
  unit,
  against: { scenario: "sweep-small", metric, atMost },
});

const liveTurn = (size: string): Figure => ({
  label: `A live chat's p99 turn, idle → during the ${size} sweep`,
  metric: "busyP99",
  unit: "ms",
  against: { metric: "idleP99", atMost: 2 },
});

export const SWEEPS = [
  sweep("small", 10_000, [
    { label: "Small: 10,000 threads and 100,000 items", metric: "ms", unit: "ms" },
    liveTurn("small"),
  ]),
  sweep("large", 100_000, [
    { label: "Large: 100,000 threads and 1,000,000 items", metric: "ms", unit: "ms" },
    liveTurn("large"),
    tenfold("Time for each thing removed", "each", "ms", 1.5),
    tenfold("Peak memory", "peak", "bytes", 2),
    tenfold("A sweep with nothing to do", "nothing", "ms", 1.5),
  ]),
];
