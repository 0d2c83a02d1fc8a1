import { ThreadkeepError } from "@threadkeep/core";
import { bestSimilarity } from "@threadkeep/core/internal";
import { type RawBuilder, sql as raw } from "kysely";
import type { Database } from "../database/database.js";
import type { VectorFormat } from "../database/dialect.js";
import type { Parameter } from "../database/sql-builder.js";
import type { Indexer } from "./indexer.js";
import type { WholeItem } from "./item-reader.js";
import { ITEM_PARTS, ITEMS, type ItemRow } from "./item-row.js";
import { vectorFormatOf } from "./vector-format.js";

/** Above every cosine, so that an item with outdated or missing vectors sorts first and is noticed. */
export const UNUSABLE = 2;
/** How long the extension is taken to be there, or not. */
const RECHECK_MS = 60_000;

/** Compares a query with items' vectors: in the database where it has the extension, and otherwise here. */
export class Similarity {
  readonly #db: Database;
  readonly #indexer: Indexer;
  readonly format: VectorFormat;
  #place: string | undefined;
  #recheckAt = 0;
  #finding: Promise<void> | undefined;

  constructor(db: Database, indexer: Indexer) {
    this.#db = db;
    this.#indexer = indexer;
    this.format = vectorFormatOf(db.sql);
  }

  /** Looks for the extension again, if that is due: it can be installed or dropped while the database is open. */
  findExtension(): Promise<void> | undefined {
    const { sql } = this.#db;
    const find = sql.dialect.vectorExtension?.find;
    if (!find || performance.now() < this.#recheckAt) return undefined;
    this.#finding ??= this.#db
      .query(sql.compile(sql.raw(find)))
      .then(([found]) => {
        this.#place = found?.place;
        this.#recheckAt = performance.now() + RECHECK_MS;
      })
      .finally(() => {
        this.#finding = undefined;
      });
    return this.#finding;
  }

  /** Names the SQL that {@link column} makes. `undefined` where the database cannot compare vectors. */
  get place(): string | undefined {
    return this.#place;
  }

  /** A query's vector as the parameter of {@link column}. */
  toParameter(query: Float32Array): Buffer {
    return this.format.toParameter(query);
  }

  /** The similarity of a row of `items`, or null if it has no vectors. */
  column<Input extends { query: Buffer }>(p: Parameter<Input>, place: string): RawBuilder<unknown> {
    const { configured, own } = this.#indexer.signatures;
    const ofPart = this.#db.sql.dialect.vectorExtension?.similarity(
      raw`embedding`,
      p(({ query }) => query),
      place,
    );
    return raw`case when embedded <> ${raw.lit(configured)} and embedded <> ${raw.lit(own)} then ${raw.lit(UNUSABLE)}
      else (select case when count(*) = vectors then max(${ofPart}) else ${raw.lit(UNUSABLE)} end from ${ITEM_PARTS}
        where ${ITEM_PARTS}.item = ${ITEMS}.item and embedding is not null) end`;
  }

  /** The similarity of an item that was read with its vectors. */
  of({ row, vectors }: WholeItem, query: Float32Array): number | null {
    this.checkCurrent(row);
    return bestSimilarity(query, vectors);
  }

  /** Whether an item's vectors, if it has any, were made for the configured `dims` and `fields`. */
  isCurrent({ embedded }: Pick<ItemRow, "embedded">): boolean {
    const { configured, own } = this.#indexer.signatures;
    return embedded === null || embedded === configured || embedded === own;
  }

  /** Leaving out an item that was embedded for other `dims` or `fields` would give a wrong answer without a word. */
  checkCurrent(row: ItemRow): void {
    if (this.isCurrent(row)) return;
    const message = "store.index has other dims or fields than these items were embedded with. Call store.reindex().";
    throw new ThreadkeepError("schema_mismatch", message);
  }
}
