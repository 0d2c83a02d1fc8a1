import assert from "node:assert/strict";
import { HumanMessage } from "@langchain/core/messages";
import { retainedBytes } from "../harness/memory.js";
import { meter } from "../harness/meter.js";
import { diskBytes } from "../harness/place.js";
import { type Figure, type Metrics, on, type Scenario } from "../harness/scenario.js";
import { assertThread, chatGraph, conversation, messageAt, question, thread } from "../workloads/chat.js";
import { openSaver, SAVERS, WITH_PEER } from "../workloads/contenders.js";
import { prose } from "../workloads/prose.js";
import { range, repeat } from "../workloads/repeat.js";

/** The lengths at which a thread's time and disk so far are noted. */
export const MARKS = [10, 25, 50, 100, 150, 200, 300, 400, 600, 800, 1000];

/** At 1,000 turns the official savers would take minutes and write 10 GB. */
const OFFICIAL_TURNS: Record<string, number> = { official: 200, "official-delta": 300 };
const METERED_TURNS = 5;

const perTurn = (label: string, metric: string, unit: Figure["unit"], atMost: number): Figure[] => [
  {
    label: `${label} a turn, turn 10 → 100`,
    metric: `${metric}@100`,
    unit,
    against: { metric: `${metric}@10`, atMost },
  },
  {
    label: `${label} a turn, turn 10 → 1,000`,
    metric: `${metric}@1000`,
    unit,
    against: { metric: `${metric}@10`, atMost },
  },
];

export const growth: Scenario = {
  name: "chat-1000",
  group: "growth",
  entrants: [...SAVERS, ...on("official-delta", WITH_PEER)],
  figures: [
    { label: "200-turn chat", metric: "ms@200", unit: "ms" },
    { label: "1,000-turn chat", metric: "ms@1000", unit: "ms" },
    { label: "Bytes sent at turn 100", metric: "bytes@100", unit: "bytes" },
    { label: "Statements at turn 100", metric: "statements@100", unit: "count" },
    {
      label: "Disk a turn, over 100 → 1,000 turns",
      metric: "diskEach@1000",
      unit: "bytes",
      against: { metric: "diskEach@100", atMost: 1.1 },
    },
    ...perTurn("Bytes sent", "bytes", "bytes", 1.1),
    ...perTurn("Statements", "statements", "count", 1.1),
  ],
  rounds: 1,
  warmUp: 0.05,
  async run(trial) {
    const turns = Math.min(trial.size(1000, 10), OFFICIAL_TURNS[trial.contender] ?? Infinity);
    const expected = conversation(turns);
    const place = await trial.fresh();
    const metrics: Metrics = {};
    let [turn, ms] = [0, 0];
    for (const mark of MARKS.filter((mark) => mark <= turns)) {
      // Closed at each mark, which is when a SQLite file's size counts.
      {
        await using saver = await openSaver(trial.contender, place);
        const graph = chatGraph(saver.checkpointer, trial.contender);
        const advance = async (count: number) => {
          ms += await trial.time(() => repeat(count, () => graph.invoke(question(turn++), thread())));
        };
        await advance(mark - turn - METERED_TURNS);
        const { bytes, statements } = await meter(place, () => advance(METERED_TURNS));
        assert.equal(bytes > 0 && statements > 0, place.database !== "none", "The meter missed the traffic.");
        metrics[`bytes@${mark}`] = bytes / METERED_TURNS;
        metrics[`statements@${mark}`] = statements / METERED_TURNS;
      }
      const disk = await diskBytes(place);
      Object.assign(metrics, { [`ms@${mark}`]: ms, [`disk@${mark}`]: disk, [`diskEach@${mark}`]: disk / mark });
    }
    await using saver = await openSaver(trial.contender, place);
    await assertThread(chatGraph(saver.checkpointer, trial.contender), 0, expected);
    return metrics;
  },
};

/** Large enough that half of the threads overflow the default cache. */
const PASTED_LENGTH = 30_000;

export const manyThreads: Scenario = {
  name: "memory",
  group: "growth",
  // What a process remembers does not depend on the driver.
  entrants: on("threadkeep", ["sqlite"]),
  figures: [
    {
      label: "Memory held after 5,000 → 10,000 threads of 33 kB",
      metric: "all",
      unit: "bytes",
      against: { metric: "half", atMost: 1.1 },
    },
  ],
  rounds: 1,
  warmUp: 0,
  async run(trial) {
    const half = trial.size(5000, 4);
    const pasted = prose(0, PASTED_LENGTH);
    // Through a buffer, so that each thread has a string of its own, as it would have from a request.
    const opening = (id: number) =>
      new HumanMessage({ id: "message-0", content: Buffer.from(`${id} ${pasted}`).toString() });
    await using saver = await openSaver(trial.contender, await trial.fresh());
    const graph = chatGraph(saver.checkpointer);
    const heldAfter = async (first: number) => {
      await repeat(half, (index) => graph.invoke({ messages: [opening(first + index)] }, thread(first + index)), 32);
      return retainedBytes();
    };
    const metrics = { half: await heldAfter(0), all: await heldAfter(half) };
    const replies = range(3).map((index) => messageAt(index + 1));
    for (const id of [0, half, 2 * half - 1]) await assertThread(graph, id, [opening(id), ...replies]);
    return metrics;
  },
};
