import { type ByDatabase, type Figure, on, type Scenario } from "../harness/scenario.js";
import { SAVERS, WITH_PEER } from "../workloads/contenders.js";
import { measureChat } from "../workloads/measure-graph.js";

const time = (label: string, target: ByDatabase): Figure => ({ label, metric: "ms", unit: "ms", target });

export const chat: Scenario = {
  name: "chat-100",
  group: "chat",
  entrants: [...SAVERS, ...on("official-delta", WITH_PEER), ...on("threadkeep-delta")],
  figures: [
    time("100-turn chat", { sqlite: 8, postgres: 10, mysql: 4 }),
    { label: "100-turn chat: disk", metric: "disk", unit: "bytes", target: { sqlite: 100, postgres: 45 } },
    { ...time("The chat, with `DeltaChannel` for the official saver only", { sqlite: 2.5 }), peer: "official-delta" },
    { ...time("The chat, with `DeltaChannel` for both", {}), contender: "threadkeep-delta", peer: "official-delta" },
    {
      label: "The chat, with `DeltaChannel` for both: disk",
      metric: "disk",
      unit: "bytes",
      contender: "threadkeep-delta",
      peer: "official-delta",
    },
  ],
  warmUp: 0.3,
  rounds: 5,
  warmUps: 20,
  run: (trial) => measureChat(trial, { turns: trial.size(100, 3) }),
};

export const concurrentChats: Scenario = {
  name: "threads-32",
  group: "chat",
  entrants: SAVERS,
  figures: [time("32 threads of 8 turns at once", { sqlite: 2.5, postgres: 3, mysql: 1.5 })],
  warmUp: 1,
  rounds: 5,
  warmUps: 3,
  run: (trial) => measureChat(trial, { threads: trial.size(32, 3), turns: trial.size(8, 2) }),
};

export const shortChats: Scenario = {
  name: "threads-200",
  group: "chat",
  entrants: SAVERS,
  figures: [time("200 one-turn threads at once", { sqlite: 1, postgres: 1.5 })],
  warmUp: 1,
  rounds: 5,
  warmUps: 3,
  run: (trial) => measureChat(trial, { threads: trial.size(200, 4), turns: 1 }),
};
