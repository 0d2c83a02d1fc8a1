import { SCENARIOS } from "../scenarios/index.js";
import { answer } from "./child.js";
import { Lane, type LaneOptions } from "./lane.js";
import { collectGarbage } from "./memory.js";
import type { Scenario } from "./scenario.js";

let lane: Lane;

// Garbage is collected before each answer, or it would be while the next entrant is timed.
const api = {
  start(name: string, options: LaneOptions) {
    lane = new Lane(SCENARIOS.find((scenario) => scenario.name === name) as Scenario, options);
  },
  seed: () => lane.seed(),
  warmUp: () => lane.warmUp().finally(collectGarbage),
  round: () => lane.round().finally(collectGarbage),
  finish: () => lane.finish(),
};

export type LaneApi = typeof api;

answer(api);
