import type { DialectAdapter, QueryCompiler, RawBuilder, SelectQueryBuilder } from "kysely";
import type { ColumnValues } from "../schema/table.js";

/** How one database spells what SQL does not agree on. */
export interface Dialect {
  createAdapter(): DialectAdapter;
  createQueryCompiler(): QueryCompiler;
  /** The database's clock as whole milliseconds since 1970, fixed within a statement and usable with an index. */
  readonly now: RawBuilder<number>;
  /** Makes a select within a transaction lock its row against other writers. It must name one key to shard by. */
  lock<Tables, Table extends keyof Tables, Row>(
    query: SelectQueryBuilder<Tables, Table, Row>,
  ): SelectQueryBuilder<Tables, Table, Row>;
  /** A choice between two numbers that may read the clock within an UPDATE. Default: `case`. */
  either?(
    condition: RawBuilder<unknown>,
    then: RawBuilder<unknown>,
    otherwise: RawBuilder<unknown>,
  ): RawBuilder<unknown>;
  /** What follows an insert's rows, and comes before the assignments for a row whose key is taken. */
  onDuplicate(keyColumn: string): RawBuilder<unknown>;
  /** In those assignments, the value that the insert brought for a column. */
  incoming(column: string): RawBuilder<unknown>;
  /** In a select list, one row for each element of an array parameter. With it, one insert serves any number of rows. */
  unnest?(array: RawBuilder<unknown>, type: keyof ColumnValues): RawBuilder<unknown>;
  /** Where some bytes first occur in others, counted from 1, or 0. */
  position(bytes: RawBuilder<unknown>, within: RawBuilder<unknown>): RawBuilder<number>;
  /** The same for text, compared exactly. Only whether it is 0 matters. Default: `position`. */
  textPosition?(text: RawBuilder<unknown>, within: RawBuilder<unknown>): RawBuilder<number>;
  /** For a database that would plan a statement anew for each value of a bound, or read the clock for each row. */
  opaque?(value: RawBuilder<unknown>, type: keyof ColumnValues): RawBuilder<unknown>;
  /**
   * Selects the first distinct values of an indexed column, in order, without reading their duplicates.
   * Leave it out if `select distinct` does that.
   */
  distinct?(range: DistinctRange): RawBuilder<unknown>;
  /**
   * Returns a row if the tables may be sharded. Then `unnest`, `opaque` and `distinct` are not used, and a subquery
   * refers to an outer row only by its key.
   */
  readonly findSharding?: RawBuilder<unknown>;
  /** How a `vector` column is written and read. Default: as little-endian 32-bit floats. */
  readonly vectors?: VectorFormat;
  /** Without it, or where its extension is missing, vectors are compared in this process. */
  readonly vectorExtension?: VectorExtension;
}

/** The first `limit` values of a column from `from`, up to but without `to`. */
export type DistinctRange = Readonly<Record<"table" | "column" | "from" | "to" | "limit", RawBuilder<unknown>>>;

/** The form of a `vector` column. */
export interface VectorFormat {
  toParameter(vector: Float32Array): Buffer;
  /** Gives that parameter its type. */
  bind(parameter: RawBuilder<unknown>): RawBuilder<unknown>;
  /** Selects the column as bytes. */
  select(column: RawBuilder<unknown>): RawBuilder<Buffer>;
  fromSelected(bytes: Buffer): Float32Array;
}

/** Lets the database compare vectors. It may be installed at any time, so the tables must work without it. */
export interface VectorExtension {
  /** A query that returns a row only if the extension can be used. */
  readonly find: RawBuilder<{ place: string }>;
  /** Tries to install it, when `open` may run DDL and has a `store.index`. It can be repeated. */
  readonly install?: RawBuilder<unknown>;
  /**
   * For a column that is quicker to compare in the extension's own type: a query that returns a row while it has
   * another, and the statements that change it. Every other statement must work with either type.
   */
  conversion?(
    table: RawBuilder<unknown>,
    column: string,
    place: string,
  ): { isDue: RawBuilder<unknown>; convert: RawBuilder<unknown>[] };
  /** The cosine between a column and a parameter, both of length 1 or all zeros. `place` is what `find` returned. */
  similarity(column: RawBuilder<unknown>, query: RawBuilder<unknown>, place: string): RawBuilder<number>;
}
