import { SCENARIOS } from "../scenarios/index.js";
import { answer } from "./child.js";
import { Lane, type LaneOptions } from "./lane.js";
import type { Scenario } from "./scenario.js";

let lane: Lane;

// No collection is forced between rounds: it would discard optimized code, LangGraph's included, and undo the warm-up.
const api = {
  start(name: string, options: LaneOptions) {
    lane = new Lane(SCENARIOS.find((scenario) => scenario.name === name) as Scenario, options);
  },
  seed: () => lane.seed(),
  warmUp: () => lane.warmUp(),
  round: () => lane.round(),
  finish: () => lane.finish(),
};

export type LaneApi = typeof api;

answer(api);
