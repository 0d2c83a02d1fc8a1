import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { dropDataset, markSpent, seed } from "./datasets.js";
import { create, drop, type Place, prefixOf, type Servers } from "./place.js";
import { Profiler } from "./profiler.js";
import type { Entrant, Metrics, Scenario, Trial } from "./scenario.js";

export interface LaneOptions {
  entrant: Entrant;
  servers: Servers;
  smoke: boolean;
  profile: boolean;
}

/** One entrant's part in one scenario: its data, its warm-up and its rounds. */
export class Lane {
  readonly #scenario: Scenario;
  readonly #options: LaneOptions;
  readonly #profiler: Profiler | undefined;
  #seeded: Place | undefined;

  constructor(scenario: Scenario, options: LaneOptions) {
    this.#scenario = scenario;
    this.#options = options;
    this.#profiler = options.profile ? new Profiler() : undefined;
  }

  async seed(): Promise<void> {
    const { dataset } = this.#scenario;
    if (dataset) this.#seeded = await this.#withTrial(1, (trial) => seed(this.#options.servers, dataset, trial));
  }

  async warmUp(): Promise<void> {
    const { warmUp = 0.5, warmUps = 1, run } = this.#scenario;
    for (let done = 0; warmUp > 0 && done < warmUps; done++) await this.#withTrial(warmUp, run);
  }

  async round(): Promise<Metrics> {
    if (this.#scenario.dataset?.life === "consumed") {
      await this.seed();
      await markSpent(this.#seeded as Place);
    }
    return this.#withTrial(1, this.#scenario.run, this.#profiler);
  }

  /** Removes the data that no later run can use, and resolves to the profile's summary if there is one. */
  async finish(): Promise<string | undefined> {
    const { dataset, name } = this.#scenario;
    const { servers, entrant, smoke } = this.#options;
    if (dataset && (smoke || dataset.life !== "kept")) await dropDataset(servers, dataset, { ...entrant, smoke });
    return this.#profiler?.finish(
      join(servers.directory, `${name}.${entrant.database}.${entrant.contender}.cpuprofile`),
    );
  }

  async #withTrial<Value>(share: number, work: (trial: Trial) => Promise<Value>, profiler?: Profiler): Promise<Value> {
    const { servers, entrant, smoke } = this.#options;
    const created: string[] = [];
    try {
      return await work({
        ...entrant,
        smoke,
        size: (full, tiny) => (smoke ? tiny : Math.max(tiny, Math.round(full * share))),
        fresh: () => {
          const name = `${prefixOf(servers)}${randomBytes(6).toString("hex")}`;
          created.push(name);
          return create(servers, entrant, name);
        },
        seeded: () => {
          if (!this.#seeded) throw new Error(`${this.#scenario.name} has no dataset.`);
          return this.#seeded;
        },
        time: (timed) => (profiler ? profiler.during(() => elapsed(timed)) : elapsed(timed)),
      });
    } finally {
      for (const name of created) await drop(servers, entrant.database, name);
    }
  }
}

/** The milliseconds that `work` takes. */
export async function elapsed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
