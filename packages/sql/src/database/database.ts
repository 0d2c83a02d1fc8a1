import type { Reclaim } from "./driver.js";
import type { SqlBuilder } from "./sql-builder.js";
import type { Statement, Steps } from "./statement.js";

/**
 * A driver with retries, exactly-once commits and error translation around it: all that the checkpointer and the
 * store see of a database. Every failure is a `ThreadkeepError`, and one thrown by the steps passes through.
 */
export interface Database {
  readonly sql: SqlBuilder;
  /** How many group commits are worth having under way at once. */
  readonly writers: number;
  /** The rows of one statement that changes nothing. */
  query<Row>(statement: Statement<Row>): Promise<Row[]>;
  /** Runs steps that change nothing, outside a transaction: each statement may see newer commits than the last. */
  read<Value>(steps: () => Steps<Value>): Promise<Value>;
  /**
   * Commits statements together, exactly once and in as few round trips as the database allows.
   * Resolves to `false`, with nothing written, if a guard matched no row or an insert met a duplicate key.
   */
  batch(statements: readonly Statement[]): Promise<boolean>;
  /**
   * Runs steps in a transaction at READ COMMITTED or stricter, and commits it exactly once.
   * The steps start over after a deadlock, a lost connection, or an insert that met a duplicate key.
   */
  transaction<Value>(steps: () => Steps<Value>): Promise<Value>;
  /**
   * Gives the space of deleted rows back. With `scrub`, the files that it controls keep no byte of them once closed.
   * `rest` is awaited between steps, with the time that the last one took.
   */
  reclaim(what: Reclaim, rest?: (tookMs: number) => Promise<void>): Promise<void>;
  /** What Threadkeep's tables and indexes take on disk. */
  bytes(): Promise<number>;
  /** Removes the commit receipts that ended processes left behind. */
  sweepReceipts(): Promise<void>;
  close(): Promise<void>;
}
