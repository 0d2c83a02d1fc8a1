import { spawnSync } from "node:child_process";
import { Child } from "./child.js";
import type { LaneOptions } from "./lane.js";
import type { LaneApi } from "./lane-process.js";
import type { Entrant, Scenario } from "./scenario.js";
import { withDelay } from "./servers.js";

const LANE_PROCESS = new URL("./lane-process.js", import.meta.url);

/** Each metric's value in each round. */
export type Samples = Record<string, number[]>;

export interface Outcome extends Entrant {
  samples: Samples;
  /** Why the entrant has no figures: it threw, or its result was wrong. */
  error?: string;
  profile?: string | undefined;
}

export interface RaceOptions extends Omit<LaneOptions, "entrant"> {
  rounds?: number | undefined;
}

/** Runs each entrant in a process of its own. The rounds are interleaved, so that a slow spell falls on all. */
export async function race(scenario: Scenario, entrants: readonly Entrant[], options: RaceOptions): Promise<Outcome[]> {
  await using network = await withDelay(options.servers, scenario.networkDelayMs);
  const lanes = entrants.map((entrant) => ({
    entrant,
    child: new Child<LaneApi>(LANE_PROCESS),
    outcome: { ...entrant, samples: {} } as Outcome,
  }));
  type Running = (typeof lanes)[number];
  const attempt = (lane: Running, step: (lane: Running) => Promise<void>) =>
    step(lane).catch((error: Error) => {
      lane.outcome.error ??= error.message;
    });

  const prepare = async ({ child, entrant }: Running) => {
    await child.call("start", scenario.name, { ...options, servers: network.servers, entrant });
    await child.call("seed");
    if (!options.smoke) await child.call("warmUp");
  };
  const measure = async ({ child, outcome }: Running) => {
    if (outcome.error) return;
    // What the last entrant wrote without syncing, or deleted, would otherwise be flushed during this one's commits.
    spawnSync("sync");
    for (const [metric, value] of Object.entries(await child.call("round"))) {
      outcome.samples[metric] = [...(outcome.samples[metric] ?? []), value];
    }
  };
  const finish = async ({ child, outcome }: Running) => {
    await using ending = child;
    outcome.profile = await ending.call("finish");
  };

  await Promise.all(lanes.map((lane) => attempt(lane, prepare)));
  for (let round = 0; round < (options.rounds ?? scenario.rounds ?? 3); round++) {
    for (const lane of round % 2 ? lanes.toReversed() : lanes) await attempt(lane, measure);
  }
  await Promise.all(lanes.map((lane) => attempt(lane, finish)));
  return lanes.map((lane) => lane.outcome);
}

/** Writes an entrant's data set for a later run. */
export async function seedAhead(scenario: Scenario, options: LaneOptions): Promise<void> {
  await using child = new Child<LaneApi>(LANE_PROCESS);
  await child.call("start", scenario.name, options);
  await child.call("seed");
}
