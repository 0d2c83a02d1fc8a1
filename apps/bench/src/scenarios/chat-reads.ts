import assert from "node:assert/strict";
import type { BaseMessage } from "@langchain/core/messages";
import type { Dataset, Scenario, Trial } from "../harness/scenario.js";
import { median } from "../harness/statistics.js";
import {
  assertMessages,
  CHECKPOINTS_PER_TURN,
  type ChatGraph,
  chatGraph,
  conversation,
  question,
  thread,
} from "../workloads/chat.js";
import { openSaver, SAVERS } from "../workloads/contenders.js";
import { repeat } from "../workloads/repeat.js";

const turnsOf = (trial: Trial) => (trial.smoke ? 3 : 100);

const longChat: Dataset = {
  name: "chat",
  async fill(place, trial) {
    await using saver = await openSaver(trial.contender, place, { history: true });
    const graph = chatGraph(saver.checkpointer);
    await repeat(turnsOf(trial), (turn) => graph.invoke(question(turn), thread()));
  },
};

/** Times a read by a new saver, which has connected but has never seen the thread. */
async function readCold<Value>(trial: Trial, read: (graph: ChatGraph) => Promise<Value>): Promise<[number, Value]> {
  await using saver = await openSaver(trial.contender, trial.seeded());
  const graph = chatGraph(saver.checkpointer);
  await graph.getState(thread("absent"));
  let value: Value | undefined;
  const ms = await trial.time(async () => {
    value = await read(graph);
  });
  return [ms, value as Value];
}

export const coldLoad: Scenario = {
  name: "cold-load",
  group: "chat",
  entrants: SAVERS,
  figures: [
    { label: "Cold load of the 100-turn thread", metric: "ms", unit: "ms", target: { sqlite: 5, postgres: 5 } },
  ],
  dataset: longChat,
  warmUp: 1,
  warmUps: 4,
  async run(trial) {
    const times: number[] = [];
    await repeat(trial.size(11, 1), async () => {
      const [ms, state] = await readCold(trial, (graph) => graph.getState(thread()));
      assertMessages(state.values.messages, conversation(turnsOf(trial)));
      times.push(ms);
    });
    return { ms: median(times) };
  },
};

export const history: Scenario = {
  name: "history",
  group: "chat",
  entrants: SAVERS,
  figures: [
    { label: "Its whole history, 500 checkpoints", metric: "ms", unit: "ms", target: { sqlite: 5, postgres: 5 } },
  ],
  dataset: longChat,
  async run(trial) {
    const all = conversation(turnsOf(trial));
    const checkpoints = turnsOf(trial) * CHECKPOINTS_PER_TURN;
    const [ms, { lengths, sampled }] = await readCold(trial, async (graph) => {
      const lengths: number[] = [];
      const sampled: BaseMessage[][] = [];
      for await (const { values } of graph.getStateHistory(thread())) {
        if (lengths.length % 49 === 0) sampled.push(values.messages);
        lengths.push(values.messages.length);
      }
      return { lengths, sampled };
    });
    // A turn's first checkpoint holds its input apart; each of the others adds a message.
    const expected = Array.from({ length: checkpoints }, (_, step) => step - Math.floor(step / CHECKPOINTS_PER_TURN));
    assert.deepEqual(lengths.reverse(), expected);
    for (const messages of sampled) assertMessages(messages, all.slice(0, messages.length));
    return { ms };
  },
};
