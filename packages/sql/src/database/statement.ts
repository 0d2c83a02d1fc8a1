import type { ColumnValues } from "../schema/table.js";

/** What a parameter or a column holds. Integers of any column type are numbers; bytes come back as a `Buffer`. */
export type SqlValue = string | number | Uint8Array | null;

/** One column's values for many rows. Only a driver whose dialect has `unnest` is given any. */
export interface SqlArray {
  readonly type: keyof ColumnValues;
  readonly values: readonly SqlValue[];
}

/** What a statement's placeholder stands for. */
export type SqlParameter = SqlValue | SqlArray;

/** Compiled SQL that returns rows of type `Row`. */
export interface Statement<Row = unknown> {
  readonly sql: string;
  readonly parameters: readonly SqlParameter[];
  /** Set where the same SQL runs again and again, so that a driver may keep it prepared. */
  readonly reused?: boolean;
  /** In a batch: an UPDATE of one row, which rejects the whole batch if it matches none. */
  readonly guard?: boolean;
  /** Never set. It carries the row type. */
  readonly row?: Row;
}

/** What a statement returned. `changed` counts the rows that an UPDATE or DELETE matched. */
export interface Result<Row = unknown> {
  readonly rows: Row[];
  readonly changed: number;
}

/**
 * Work that yields lists of statements and is handed their results. It never awaits, so SQLite runs it without
 * giving up the event loop, and a server may take each list in one round trip.
 */
export type Steps<Value> = Generator<readonly Statement[], Value, readonly Result[]>;

/** Runs one statement within {@link Steps}. */
export function* execute<Row>(statement: Statement<Row>): Steps<Result<Row>> {
  const results = yield [statement];
  return results[0] as Result<Row>;
}

/** The rows of one statement within {@link Steps}. */
export function* select<Row>(statement: Statement<Row>): Steps<Row[]> {
  return (yield* execute(statement)).rows;
}

/** A driver's own fixed statement, such as `commit`. */
export function plain<Row = unknown>(sql: string): Statement<Row> {
  return { sql, parameters: [], reused: true };
}

/** A statement without parameters that is not worth keeping prepared. */
export function once<Row = unknown>(sql: string): Statement<Row> {
  return { sql, parameters: [] };
}

export const COMMIT = plain("commit");
export const ROLLBACK = plain("rollback");
