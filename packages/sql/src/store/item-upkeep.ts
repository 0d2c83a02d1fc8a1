import type { Namespace } from "@threadkeep/core";
import { defaultItemTtl, expirySlackMs, isUnder } from "@threadkeep/core/internal";
import { sql as raw } from "kysely";
import type { Many, Parameter } from "../database/sql-builder.js";
import type { Result, Statement, Steps } from "../database/statement.js";
import type { Context } from "../engine.js";
import { compareKeys } from "../keys.js";
import { isCut, rangeUnder } from "./address.js";
import { ITEMS, namesOf } from "./item-row.js";
import { EVERY_ROW, type Narrowing } from "./narrowing.js";
import { ADDRESSES, Scan } from "./scan.js";
import type { Selection, Selections } from "./selections.js";
import type { WriteStatements } from "./write-statements.js";

interface Backfill {
  readonly id: Buffer;
  readonly ttl: number;
}

const ALL_ADDRESSES = { ...ADDRESSES, name: "all addresses", withExpired: true };
const WITHOUT_POLICY: Narrowing = { shape: "no ttl", values: [], toSql: () => raw`ttl is null` };

/** Removes items and backfills TTLs, always in bounded batches. */
export class ItemUpkeep {
  readonly #context: Context;
  readonly #selections: Selections;
  readonly #writes: WriteStatements;
  readonly #expired: (limit: number) => Statement<{ item: Buffer }>;
  readonly #backfill: Many<Backfill>;

  constructor(context: Context, selections: Selections, writes: WriteStatements) {
    const { sql } = context.db;
    this.#context = context;
    this.#selections = selections;
    this.#writes = writes;
    this.#expired = sql.prepare((p: Parameter<number>) =>
      sql.raw(raw<{ item: Buffer }>`select item from ${ITEMS} where expires_at <= ${sql.now}
        order by expires_at limit ${p((limit) => limit)}`),
    );
    this.#backfill = sql.prepareList(
      ({ id }: Backfill) => id,
      (ids, first) =>
        sql.raw(raw`update ${ITEMS}
          set ttl = ${first(({ ttl }) => ttl)}, expires_at = ${sql.now} + ${first(({ ttl }) => ttl + expirySlackMs(ttl))}
          where item in ${ids} and ttl is null`),
    );
  }

  async sweepBatch(limit: number): Promise<{ count: number; more: boolean }> {
    const { db } = this.#context;
    const ids = sortedIds(await db.query(this.#expired(limit)));
    if (ids.length === 0) return { count: 0, more: false };
    const count = await db.transaction(() => this.#remove([], this.#writes.deleteExpired(ids), ids));
    return { count, more: ids.length === limit };
  }

  /** Removes everything under a prefix, expired or not, and counts what was live. */
  async erase(prefix: Namespace): Promise<number> {
    const { db } = this.#context;
    const selection = { ...rangeUnder(prefix), narrowing: EVERY_ROW };
    let count = 0;
    for (
      const scan = new Scan<Selection, { address: string }>(this.#selections, ALL_ADDRESSES, selection);
      !scan.done;
    ) {
      const rows = await nextPage(this.#context, scan);
      const ids = sortedIds(rows.filter((row) => !isCut(selection.from) || isUnder(namesOf(row).namespace, prefix)));
      if (ids.length === 0) continue;
      count += await db.transaction(() => this.#remove(this.#writes.deleteExpired(ids), this.#writes.delete(ids), ids));
    }
    return count;
  }

  async applyTtl(dryRun: boolean): Promise<number> {
    const { db, policy, calls } = this.#context;
    if (policy.items.ttlMs === null && policy.items.namespaces.every(({ ttlMs }) => ttlMs === null)) return 0;
    const selection = { ...rangeUnder([]), narrowing: WITHOUT_POLICY };
    const scan = new Scan<Selection, { address: string }>(this.#selections, ADDRESSES, selection);
    let count = 0;
    while (!scan.done) {
      calls.checkOpen("applyTtl");
      const byTtl = new Map<number, { item: Buffer }[]>();
      for (const row of await nextPage(this.#context, scan)) {
        const ttl = defaultItemTtl(policy.items, namesOf(row).namespace);
        if (ttl && !byTtl.get(ttl)?.push(row)) byTtl.set(ttl, [row]);
      }
      for (const [ttl, rows] of byTtl) {
        const statements = this.#backfill(sortedIds(rows).map((id) => ({ id, ttl })));
        count += dryRun ? rows.length : await db.transaction(() => countChanges(statements));
      }
    }
    return count;
  }

  *#remove(uncounted: Statement[], counted: Statement[], ids: readonly Buffer[]): Steps<number> {
    const results = yield [...uncounted, ...counted, ...this.#writes.clearOrphans(ids)];
    return changesIn(results.slice(uncounted.length, uncounted.length + counted.length));
  }
}

/** A scan's next page, after letting other work run: a local database would otherwise never give up the event loop. */
export async function nextPage<Row>({ db }: Context, scan: { next(): Steps<Row[]> }): Promise<Row[]> {
  await new Promise(setImmediate);
  return db.read(() => scan.next());
}

function sortedIds(rows: readonly { item: Buffer }[]): Buffer[] {
  return rows.map(({ item }) => item).sort(compareKeys);
}

function* countChanges(statements: readonly Statement[]): Steps<number> {
  return changesIn(yield statements);
}

function changesIn(results: readonly Result[]): number {
  return results.reduce((sum, { changed }) => sum + changed, 0);
}
