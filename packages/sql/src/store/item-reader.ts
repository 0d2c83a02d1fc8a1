import { sql as raw } from "kysely";
import { Batcher } from "../batcher.js";
import type { Database } from "../database/database.js";
import type { VectorFormat } from "../database/dialect.js";
import type { Many } from "../database/sql-builder.js";
import type { Steps } from "../database/statement.js";
import type { Address } from "./address.js";
import { damagedItem, ITEM_PARTS, ITEMS, type ItemRow, isLive, itemColumns } from "./item-row.js";
import { vectorFormatOf } from "./vector-format.js";

/** An item with its chunks read into `body`, and its vectors. */
export interface WholeItem {
  readonly row: ItemRow;
  readonly vectors: readonly Float32Array[];
}

type JoinedRow = ItemRow & { part: number | null; chunk: string | null; embedding: Buffer | null };

/** With more selects of gets under way, each would gather fewer. */
const CONCURRENT_SELECTS = 2;
/** Vectors to hold in memory at once: 16 MiB at most. */
const VECTORS_AT_ONCE = 1024;

/** Reads live items by their ids. */
export class ItemReader {
  readonly #db: Database;
  readonly #format: VectorFormat;
  readonly #rows: Many<Buffer, ItemRow>;
  readonly #joined: Many<Buffer, JoinedRow>;
  readonly #gets: Batcher<Address, ItemRow | undefined>;

  constructor(db: Database) {
    const { sql } = db;
    this.#db = db;
    this.#format = vectorFormatOf(sql);
    this.#rows = sql.prepareKeys((ids) =>
      sql.raw(raw<ItemRow>`select ${itemColumns(sql)} from ${ITEMS} where item in ${ids} and ${isLive(sql)}`),
    );
    // One statement sees one moment, so it cannot mix the parts of two versions.
    this.#joined = sql.prepareKeys((ids) =>
      sql.raw(raw<JoinedRow>`
        select ${itemColumns(sql)}, part, chunk, ${this.#format.select(raw`embedding`)} as embedding
        from ${ITEMS} left join ${ITEM_PARTS} on ${ITEM_PARTS}.item = ${ITEMS}.item and ${ITEM_PARTS}.item in ${ids}
        where ${ITEMS}.item in ${ids} and ${isLive(sql)}`),
    );
    this.#gets = new Batcher({
      concurrency: CONCURRENT_SELECTS,
      run: async (addresses) => {
        const rows = await db.read(() => this.rows(addresses.map(({ id }) => id)));
        const byAddress = new Map(rows.map((row) => [row.address, row]));
        const found = addresses.map(({ text }) => byAddress.get(text));
        for (const { text } of addresses) byAddress.delete(text);
        // A row with an address that nobody asked for must not pass for an absent item.
        if (byAddress.size > 0) throw damagedItem();
        return found;
      },
    });
  }

  /** An item with its whole value. Calls that arrive together share a select. */
  async get(address: Address): Promise<ItemRow | undefined> {
    const row = await this.#gets.submit(address);
    return row?.chunks ? (await this.#db.read(() => this.whole([address.id])))[0]?.row : row;
  }

  /** Rows without their chunks, in any order. */
  rows(ids: readonly Buffer[]): Steps<ItemRow[]> {
    return selectAll(this.#rows, ids);
  }

  /** Items as they are now, in any order. */
  *whole(ids: readonly Buffer[]): Steps<WholeItem[]> {
    const byAddress = new Map<string, Map<number, JoinedRow>>();
    for (const row of yield* selectAll(this.#joined, ids)) {
      byAddress.set(row.address, (byAddress.get(row.address) ?? new Map()).set(row.part ?? -1, row));
    }
    return Array.from(byAddress.values(), (parts) => {
      const row = parts.values().next().value as JoinedRow;
      const vectors: Float32Array[] = [];
      for (let part = 0; part < row.chunks + row.vectors; part++) {
        const found = parts.get(part);
        if (part < row.chunks && found?.chunk) row.body += found.chunk;
        else if (part >= row.chunks && found?.embedding) vectors.push(this.#format.fromSelected(found.embedding));
        else throw damagedItem();
      }
      row.chunk = null;
      row.embedding = null;
      return { row, vectors };
    });
  }
}

/** Splits rows into groups whose parts fit in memory together. */
export function groupsToLoad<Row extends Pick<ItemRow, "chunks" | "vectors">>(rows: readonly Row[]): Row[][] {
  const groups: Row[][] = [];
  let room = 0;
  for (const row of rows) {
    const size = row.chunks > 0 ? VECTORS_AT_ONCE : row.vectors || 1;
    if (size > room) {
      groups.push([]);
      room = VECTORS_AT_ONCE;
    }
    groups.at(-1)?.push(row);
    room -= size;
  }
  return groups;
}

function* selectAll<Row>(statements: Many<Buffer, Row>, ids: readonly Buffer[]): Steps<Row[]> {
  return ids.length === 0 ? [] : (yield statements(ids)).flatMap(({ rows }) => rows as Row[]);
}
