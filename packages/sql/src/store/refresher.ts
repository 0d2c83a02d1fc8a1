import { expirySlackMs } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import { Batcher } from "../batcher.js";
import type { Database } from "../database/database.js";
import type { Many } from "../database/sql-builder.js";
import type { Statement, Steps } from "../database/statement.js";
import { compareKeys } from "../keys.js";
import type { ItemReader } from "./item-reader.js";
import { ITEMS, type ItemRow, idOf } from "./item-row.js";
import { expiryAfter } from "./write-statements.js";

interface Refresh {
  readonly id: Buffer;
  readonly readAt: number;
}

/** Restarts the timers of items that were read, each with its own TTL, and only once its slack is used up. */
export class Refresher {
  readonly #db: Database;
  readonly #reader: ItemReader;
  readonly #update: Many<Refresh>;
  readonly #batcher: Batcher<readonly ItemRow[], undefined>;

  constructor(db: Database, reader: ItemReader) {
    const { sql } = db;
    this.#db = db;
    this.#reader = reader;
    this.#update = sql.prepareList(
      ({ id }: Refresh) => id,
      (ids, first) => {
        const readAt = first((refresh) => refresh.readAt);
        // `+ 0` keeps planners to the primary key.
        return sql.raw(raw`update ${ITEMS} set expires_at = ${expiryAfter(readAt, raw`ttl`)}
          where item in ${ids} and expires_at + 0 > ${sql.now} and expires_at < ${readAt} + ttl`);
      },
    );
    this.#batcher = new Batcher({
      concurrency: db.writers,
      run: async (groups) => {
        await db.batch(this.#statements(groups.flat()));
        return groups.map(() => undefined);
      },
    });
  }

  /**
   * The rows with their new expiry, less any that expired before it could be written: those must not look revived.
   * `startedAt` is `performance.now()` from before they were read.
   */
  async refresh<Row extends ItemRow>(rows: readonly Row[], startedAt: number): Promise<readonly Row[]> {
    const due = rows.filter(isDue);
    if (due.length === 0) return rows;
    await this.#batcher.submit(due);
    const doubtful = inDoubt(due, startedAt);
    return refreshed(rows, doubtful.length > 0 ? await this.#db.read(() => this.#gone(doubtful)) : []);
  }

  /** The same, within a transaction. */
  *refreshWithin<Row extends ItemRow>(rows: readonly Row[], startedAt: number): Steps<readonly Row[]> {
    const due = rows.filter(isDue);
    if (due.length === 0) return rows;
    yield this.#statements(due);
    return refreshed(rows, yield* this.#gone(inDoubt(due, startedAt)));
  }

  *#gone(rows: readonly ItemRow[]): Steps<ItemRow[]> {
    const live = new Set((yield* this.#reader.rows(rows.map(idOf))).map(({ address }) => address));
    return rows.filter(({ address }) => !live.has(address));
  }

  /** In the order of ids, as other writers lock them, with a statement for each run that was read at one time. */
  #statements(rows: readonly ItemRow[]): Statement[] {
    const refreshes = rows.map((row) => ({ id: idOf(row), readAt: row.read_at }));
    const runs: Refresh[][] = [];
    for (const refresh of refreshes.sort((left, right) => compareKeys(left.id, right.id))) {
      const run = runs.at(-1);
      if (run?.[0]?.readAt === refresh.readAt) run.push(refresh);
      else runs.push([refresh]);
    }
    return runs.flatMap(this.#update);
  }
}

/** Whether a read has to write a new expiry. */
export function isDue({ ttl, expires_at, read_at }: ItemRow): boolean {
  return !!ttl && expires_at !== null && expires_at < read_at + ttl;
}

function inDoubt(rows: readonly ItemRow[], startedAt: number): ItemRow[] {
  const elapsed = performance.now() - startedAt + 1;
  return rows.filter((row) => (row.expires_at ?? 0) - row.read_at <= elapsed);
}

function refreshed<Row extends ItemRow>(rows: readonly Row[], gone: readonly ItemRow[]): Row[] {
  return rows
    .filter((row) => !gone.includes(row))
    .map((row) =>
      row.ttl && isDue(row) ? { ...row, expires_at: row.read_at + row.ttl + expirySlackMs(row.ttl) } : row,
    );
}
