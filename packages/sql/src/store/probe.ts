import type { RawBuilder } from "kysely";
import type { Database } from "../database/database.js";

/** How long an answer is taken to hold. */
const RECHECK_MS = 60_000;

/** Asks the database about something that can change while it is open, such as whether it has an extension. */
export class Probe<Row> {
  readonly #db: Database;
  readonly #query: RawBuilder<Row> | undefined;
  #found: Row | undefined;
  #recheckAt = 0;
  #asking: Promise<void> | undefined;

  constructor(db: Database, query: RawBuilder<Row> | undefined) {
    this.#db = db;
    this.#query = query;
  }

  /** The query's first row when it was last asked. */
  get found(): Row | undefined {
    return this.#found;
  }

  /** Asks again, if that is due. */
  refresh(): Promise<void> | undefined {
    const { sql } = this.#db;
    if (!this.#query || performance.now() < this.#recheckAt) return undefined;
    this.#asking ??= this.#db
      .query(sql.compile(sql.raw(this.#query)))
      .then(([found]) => {
        this.#found = found;
        this.#recheckAt = performance.now() + RECHECK_MS;
      })
      .finally(() => {
        this.#asking = undefined;
      });
    return this.#asking;
  }
}
