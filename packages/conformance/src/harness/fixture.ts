import type { Keep, OpenOptions } from "@threadkeep/core";
import type { ConformanceDatabase, DriverUnderTest } from "./driver-under-test.js";

/** Milliseconds in a minute, the unit of every TTL. */
export const MINUTE = 60_000;

/** What each test is given. Its functions may be destructured. */
export interface Fixture {
  /**
   * Opens the test's database, which holds no thread and no item at first. Each call makes another instance,
   * as another process would. The sweeper is off unless asked for, and the harness closes the instance.
   */
  open(options?: OpenOptions): Promise<Keep>;
  /** Makes a database that nothing has opened yet and returns its `open`. Slow: creating tables takes time. */
  freshDatabase(): Promise<Fixture["open"]>;
  /** Moves the database's clock by some minutes, for every instance. Negative minutes move it back. */
  advance(minutes: number): void;
  /** The time that the database should now see, in milliseconds. */
  now(): number;
}

/** One test. */
export type TestBody = (fixture: Fixture) => Promise<void>;

/** Declares the tests of one topic. */
export type Section = (test: (name: string, body: TestBody) => void) => void;

/** Runs tests one after another on one database, which it empties between them. */
export class Harness {
  readonly #driver: DriverUnderTest;
  #shared: { database: ConformanceDatabase; janitor: Keep } | undefined;
  #offset = 0;

  constructor(driver: DriverUnderTest) {
    this.#driver = driver;
  }

  /** Runs one test and cleans up after it. */
  async run(body: TestBody): Promise<void> {
    const { database } = await this.#share();
    const opened: Keep[] = [];
    const made: ConformanceDatabase[] = [];
    const opener = (target: ConformanceDatabase) => async (options?: OpenOptions) => {
      const keep = await this.#open(target, options);
      opened.push(keep);
      return keep;
    };
    this.#offset = 0;
    try {
      await body({
        open: opener(database),
        freshDatabase: async () => {
          const fresh = await this.#driver.createDatabase();
          made.push(fresh);
          return opener(fresh);
        },
        advance: (minutes) => {
          this.#offset += Math.round(minutes * MINUTE);
        },
        now: () => Date.now() + this.#offset,
      });
    } finally {
      await Promise.allSettled(opened.map((keep) => keep.close()));
      for (const fresh of made) await fresh.drop();
      // A faulty driver may be unable to empty its database, which must not fail the tests that follow.
      if (!(await this.#empty().catch(() => false))) await this.close();
    }
  }

  /** Removes the database. */
  async close(): Promise<void> {
    const shared = this.#shared;
    this.#shared = undefined;
    await shared?.janitor.close();
    await shared?.database.drop();
  }

  #open(database: ConformanceDatabase, options?: OpenOptions): Promise<Keep> {
    return database.open({ sweeper: false, clockOffset: () => this.#offset, ...options });
  }

  async #share(): Promise<{ database: ConformanceDatabase }> {
    if (!this.#shared) {
      const database = await this.#driver.createDatabase();
      this.#shared = { database, janitor: await this.#open(database) };
    }
    return this.#shared;
  }

  async #empty(): Promise<boolean> {
    if (!this.#shared) return true;
    const { janitor } = this.#shared;
    const threads = await janitor.threads.list({ limit: 10_000 });
    await Promise.all(threads.map(({ id }) => janitor.threads.delete(id)));
    for (const prefix of await janitor.store.listNamespaces({ maxDepth: 1, limit: 10_000 })) {
      await janitor.store.deleteNamespace(prefix);
    }
    await janitor.sweep();
    const stats = await janitor.stats();
    return stats.threads === 0 && stats.items === 0 && stats.checkpoints === 0;
  }
}
