import type { DatabaseKind, Place } from "./place.js";

/** Every database that Threadkeep runs on. */
export const DATABASES = ["sqlite", "postgres", "mysql"] as const satisfies DatabaseKind[];

/** One contender on one database. The entrant on database `none` stores nothing, and is reported as the limit. */
export interface Entrant {
  contender: string;
  database: DatabaseKind;
}

/** What a round measured, by name. The report takes the median of each over the rounds. */
export type Metrics = Record<string, number>;

/** One round of one entrant. */
export interface Trial extends Entrant {
  /** Set in the smoke test, which checks results at a tiny size. */
  readonly smoke: boolean;
  /** An amount of work: `full` when measuring, a share of it when warming up, `tiny` in the smoke test. */
  size(full: number, tiny: number): number;
  /** An empty database, removed after the round. */
  fresh(): Promise<Place>;
  /** The database that holds the scenario's `dataset`. */
  seeded(): Place;
  /** The milliseconds that `work` takes. `--profile` covers only this. */
  time(work: () => Promise<unknown>): Promise<number>;
}

/** Data that is written once for an entrant, before its rounds. */
export interface Dataset {
  /** Lower-case letters, digits and underscores. Scenarios that name the same data set share it. */
  name: string;
  /** `kept` stays for later runs; `consumed` stays until a run has used it. By default it goes after the rounds. */
  life?: "kept" | "consumed";
  fill(place: Place, trial: Trial): Promise<void>;
}

/** A number for each database. */
export type ByDatabase = Partial<Record<DatabaseKind, number>>;

/** A row of the report. Less is better in every unit. */
export interface Figure {
  label: string;
  metric: string;
  unit: "ms" | "bytes" | "count";
  /** Default `threadkeep`. */
  contender?: string;
  /** Default `official`. MySQL has none, so it races the peer on Postgres. */
  peer?: string;
  /** The metric, measured on Postgres, of a limit that needs a server. */
  limit?: string;
  /** The least lead over the peer that we aim for. */
  target?: ByDatabase;
  /** Compares the figure with another of our own, such as the same work on less data, in place of a peer. */
  against?: { scenario?: string; metric: string; atMost: number };
}

/** The sections of the report. Each can be run apart by its name. */
export const GROUPS = {
  chat: "Chats",
  shapes: "Other shapes of state",
  growth: "Long threads and large values",
  store: "The store",
  search: "Search",
  threads: "Thread upkeep",
  scale: "A million items and threads",
  sweep: "Sweeps",
  cli: "The command line",
  http: "HTTP",
} as const;

/**
 * Something to measure. To add one, export it from a file in `scenarios/` and list it in `scenarios/index.ts`.
 *
 * @example
 * export const emptyStats: Scenario = {
 *   name: "empty-stats",
 *   group: "threads",
 *   entrants: on("threadkeep"),
 *   figures: [{ label: "`stats` of nothing", metric: "ms", unit: "ms" }],
 *   async run(trial) {
 *     await using keep = await openKeep(await trial.fresh());
 *     return { ms: await trial.time(async () => assert.equal((await keep.stats()).threads, 0)) };
 *   },
 * };
 */
export interface Scenario {
  name: string;
  group: keyof typeof GROUPS;
  entrants: readonly Entrant[];
  figures: readonly Figure[];
  /** Default 3. */
  rounds?: number;
  /** The warm-up's share of the full size. Default 0.5; 0 for none. */
  warmUp?: number;
  /** How often the warm-up runs. Default 1. LangGraph itself takes some 500 turns to reach its full speed. */
  warmUps?: number;
  dataset?: Dataset;
  /** Milliseconds added to each round trip to a database server. */
  networkDelayMs?: number;
  /** Does the work, asserts that the result is right, and returns what it measured. */
  run(trial: Trial): Promise<Metrics>;
}

/** A contender on each of the given databases. */
export function on(contender: string, databases: readonly DatabaseKind[] = DATABASES): Entrant[] {
  return databases.map((database) => ({ contender, database }));
}

/** A figure in milliseconds for each metric, given its label. */
export function timings(labels: Record<string, string>, target?: ByDatabase): Figure[] {
  return Object.entries(labels).map(([metric, label]) => ({ label, metric, unit: "ms", target }));
}
