import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { Random } from "../harness/random.js";
import { threadTtl } from "../threads/ttl.js";
import { canRace, randomAction } from "./actions.js";
import { type Action, apply, type Model, type Outcome, viewOf } from "./model.js";
import { LocalSystem, type System } from "./system.js";

const SEEDS = 3;
const STEPS = 200;
const DEFAULT_TTL = 160;

/** What each instance of a system is opened with. */
export const MODEL_OPTIONS = threadTtl({ default_ttl: DEFAULT_TTL });

function ordersOf(places: readonly number[]): number[][] {
  if (places.length === 0) return [[]];
  return places.flatMap((first) => ordersOf(places.filter((place) => place !== first)).map((rest) => [first, ...rest]));
}

/** What the model makes of some calls, in each order. */
function futuresOf(model: Model, actions: readonly Action[]): { model: Model; outcomes: Outcome[] }[] {
  const futures = ordersOf(range(actions.length)).map((order) => {
    const future = { model: structuredClone(model), outcomes: [] as Outcome[] };
    for (const place of order) future.outcomes[place] = apply(future.model, actions[place] as Action);
    return future;
  });
  const erase = actions.find(({ type }) => type === "erase");
  if (!erase) return futures;
  // An erase goes on until it finds nothing, so it may also remove what was made after it began.
  const erasedAgain = structuredClone(futures);
  for (const future of erasedAgain) apply(future.model, erase);
  return [...futures, ...erasedAgain];
}

/**
 * Makes random calls, up to as many at once as there are instances, and after each step compares what they gave and
 * everything that is stored with the model. A race may leave the order open, so every model that fits is kept.
 * Resolves to the number of calls.
 */
export async function checkAgainstModel(system: System, seed: number, steps: number): Promise<number> {
  const random = new Random(seed);
  const log: string[] = [];
  let models: Model[] = [{ now: 0, defaultTtl: DEFAULT_TTL, threads: {}, counters: {}, runs: {} }];
  let calls = 0;
  for (const step of range(steps)) {
    const actions: Action[] = [];
    for (const draw of range(1 + random.below(system.instances))) {
      const id = `${String(step).padStart(5, "0")}.${draw}`;
      const action = randomAction(random, models[0] as Model, system.instances, id);
      if (actions.every((other) => canRace(other, action))) actions.push(action);
    }
    const outcomes = await Promise.all(actions.map((action) => system.perform(action)));
    calls += actions.length;
    log.push(JSON.stringify({ actions, outcomes }, (_, value) => (value?.length > 20 ? value.slice(0, 7) : value)));
    // Reading through one instance for a while leaves the others with what they remember.
    const view = await system.view(Math.floor(step / 20) % system.instances);
    const futures = models.flatMap((model) => futuresOf(model, actions));
    const expected = futures.map((future) => ({ outcomes: future.outcomes, view: viewOf(future.model) }));
    const fitting = futures.filter((_, at) => isDeepStrictEqual(expected[at], { outcomes, view }));
    if (fitting.length === 0) {
      expect({ outcomes, view }, `Seed ${seed}, after:\n${log.slice(-15).join("\n")}\n`).toStrictEqual(expected[0]);
    }
    models = [...new Map(fitting.map(({ model }) => [JSON.stringify(model), model])).values()];
  }
  return calls;
}

export const modelTests: Section = (test) => {
  for (const seed of range(SEEDS)) {
    test(`random runs, forks, prunes, copies, sweeps and scopes on two instances, seed ${seed}`, async (fixture) => {
      const instances = [await fixture.open(MODEL_OPTIONS), await fixture.open(MODEL_OPTIONS)];
      await checkAgainstModel(new LocalSystem(instances, fixture.advance), seed, STEPS);
    });
  }
};
