import { isDeepStrictEqual } from "node:util";
import { type Keep, type Run, type Scope, ThreadkeepError } from "@threadkeep/core";
import { expect } from "vitest";
import { collect, range } from "../harness/assertions.js";
import type { Fixture, Section } from "../harness/fixture.js";
import { Random } from "../harness/random.js";
import { threadTtl } from "../threads/ttl.js";
import { canRace, DEFAULT_TTL, randomAction } from "./actions.js";
import { type Action, apply, type Caller, type Model, type Outcome, type View, viewOf } from "./model.js";

const SEEDS = 4;
const STEPS = 200;

interface State {
  list: string[];
}

/** Makes the model's calls on real instances. */
class System {
  readonly #instances: readonly Keep[];
  readonly #advance: Fixture["advance"];
  readonly #runs = new Map<number, { run: Run; checkpointId: string }>();

  constructor(instances: readonly Keep[], advance: Fixture["advance"]) {
    this.#instances = instances;
    this.#advance = advance;
  }

  async perform(action: Action): Promise<Outcome> {
    try {
      return await this.#call(action);
    } catch (error) {
      if (error instanceof ThreadkeepError) return error.code;
      throw error;
    }
  }

  async view(instance: number): Promise<View> {
    const { threads, checkpointer } = this.#keep({ instance, owner: null });
    const view: View = {};
    for (const { id, owner, expiresAt } of await threads.list()) {
      const steps = (await collect(checkpointer.list<State>({ threadId: id }))).map((step) => ({
        id: step.id,
        parentId: step.parentId,
        list: step.values.list,
        writes: step.writes.map(({ taskId }) => taskId),
      }));
      view[id] = { owner, expires: expiresAt !== null, steps };
    }
    return view;
  }

  #keep({ instance }: Caller): Keep {
    return this.#instances[instance] as Keep;
  }

  #scope(by: Caller): Scope {
    return by.owner === null ? this.#keep(by) : this.#keep(by).scope({ owner: by.owner });
  }

  async #call(action: Action): Promise<Outcome> {
    switch (action.type) {
      case "start": {
        this.#runs.delete(action.run);
        const run = this.#scope(action.by).checkpointer.run(action.thread, action.ttl ? { ttl: action.ttl } : {});
        const read = await run.get<State>(action.from ? { checkpointId: action.from } : {});
        if (read || !action.from) this.#runs.set(action.run, { run, checkpointId: read?.id ?? "" });
        return read?.values.list ?? null;
      }
      case "put":
      case "write": {
        const slot = this.#runs.get(action.run);
        if (!slot) return null;
        const { run, checkpointId } = slot;
        if (action.type === "put") slot.checkpointId = await run.put({ id: action.id, values: { list: action.list } });
        else await run.putWrites({ checkpointId, taskId: action.id, writes: [{ channel: "list", value: action.id }] });
        break;
      }
      case "update":
        await this.#scope(action.by).threads.update(action.thread, { ttl: action.ttl, strategy: action.strategy });
        break;
      case "prune":
        return this.#scope(action.by).threads.prune([action.thread], { keep: action.keep });
      case "copy":
        await this.#scope(action.by).threads.copy(action.thread, action.to);
        break;
      case "delete":
        await this.#scope(action.by).threads.delete(action.thread);
        break;
      case "erase":
        await this.#keep(action.by).erase({ owner: action.owner });
        break;
      case "sweep":
        await this.#keep(action.by).sweep();
        break;
      case "advance":
        this.#advance(action.minutes);
    }
    return "ok";
  }
}

/** What the model makes of one call, or of two in either order. */
function futuresOf(model: Model, actions: readonly Action[]): { model: Model; outcomes: Outcome[] }[] {
  const places = range(actions.length);
  return (actions.length > 1 ? [places, places.toReversed()] : [places]).map((order) => {
    const future = { model: structuredClone(model), outcomes: [] as Outcome[] };
    for (const place of order) future.outcomes[place] = apply(future.model, actions[place] as Action);
    return future;
  });
}

/**
 * Makes random calls, singly or two at once, and after each step compares what they gave and everything that is
 * stored with the model. A race may leave the order open, so every model that fits is kept.
 */
export async function checkAgainstModel({ open, advance }: Fixture, seed: number, steps: number): Promise<void> {
  const options = threadTtl({ default_ttl: DEFAULT_TTL });
  const system = new System([await open(options), await open(options)], advance);
  const random = new Random(seed);
  const log: string[] = [];
  let models: Model[] = [{ now: 0, defaultTtl: DEFAULT_TTL, threads: {}, runs: {} }];
  for (const step of range(steps)) {
    const draw = (name: string) => randomAction(random, models[0] as Model, String(step).padStart(5, "0") + name);
    const [first, second] = [draw("a"), draw("b")];
    const actions = random.below(2) === 0 && canRace(first, second) ? [first, second] : [first];
    const outcomes = await Promise.all(actions.map((action) => system.perform(action)));
    log.push(JSON.stringify({ actions, outcomes }, (_, value) => (value?.length > 20 ? value.slice(0, 6) : value)));
    // Reading through one instance now and then leaves the other with what it remembers.
    const view = await system.view(Math.floor(step / 20) % 2);
    const futures = models.flatMap((model) => futuresOf(model, actions));
    const expected = futures.map((future) => ({ outcomes: future.outcomes, view: viewOf(future.model) }));
    const fitting = futures.filter((_, at) => isDeepStrictEqual(expected[at], { outcomes, view }));
    if (fitting.length === 0) {
      expect({ outcomes, view }, `Seed ${seed}, after:\n${log.slice(-15).join("\n")}\n`).toStrictEqual(expected[0]);
    }
    models = [...new Map(fitting.map(({ model }) => [JSON.stringify(model), model])).values()];
  }
}

export const modelTests: Section = (test) => {
  for (const seed of range(SEEDS)) {
    test(`random runs, forks, prunes, copies, sweeps and scopes on two instances, seed ${seed}`, (fixture) =>
      checkAgainstModel(fixture, seed, STEPS));
  }
};
