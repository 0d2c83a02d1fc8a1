import type { ErrorCode } from "@threadkeep/core";
import type { DdlDialect } from "../schema/ddl.js";
import type { Dialect } from "./dialect.js";
import type { Statement, Steps } from "./statement.js";

type Awaitable<Value> = Value | Promise<Value>;

/**
 * How hard to try to give space back.
 * - `large`: after a call that deleted something. Only space that is worth keeping its caller waiting.
 * - `all`: after a sweep.
 * - `scrub`: after an erasure. The last step also empties the log.
 */
export type Reclaim = "large" | "all" | "scrub";

/** What an error of the database's client means. */
export interface Failure {
  /**
   * - `transient`: nothing was committed, and trying again may work: a deadlock, a lock, a refused connection.
   * - `lost`: the connection broke or went silent, so a commit may or may not have happened.
   * - `duplicate`: an insert met a duplicate key, and nothing was committed.
   * - `stopped`: a guard that matched no row raised an error, and nothing was committed.
   * - An error code: nothing was committed, and trying again would not help.
   */
  readonly kind: "transient" | "lost" | "duplicate" | "stopped" | ErrorCode;
  /** For the user: what happened and what to do. It holds no password and no stored value. */
  readonly message: string;
}

/**
 * What one database does in its own way. Each method makes one attempt and throws its client's errors as they are,
 * after rolling back: retries, error messages and exactly-once commits are added by `connect`.
 */
export interface Driver {
  readonly dialect: Dialect;
  readonly ddl: DdlDialect;
  /** How many group commits are worth having under way at once. */
  readonly writers: number;
  /** Whether a commit's answer can be lost on its way back. If so, every commit leaves a receipt. */
  readonly remote: boolean;
  /** The rows of one statement that changes nothing. */
  query<Row>(statement: Statement<Row>): Awaitable<Row[]>;
  /** Runs steps that change nothing. They need no transaction. */
  read<Value>(steps: Steps<Value>): Awaitable<Value>;
  /** Commits statements together and durably. A guard that matches no row makes it roll back, and return `false` or throw `stopped`. */
  batch(statements: readonly Statement[]): Awaitable<boolean>;
  /** Runs steps in a transaction at READ COMMITTED or stricter and commits it durably. */
  transaction<Value>(steps: Steps<Value>): Awaitable<Value>;
  /** Runs steps that hold DDL, while no other process does. A crash must release the lock. */
  migrate(steps: Steps<void>): Awaitable<void>;
  /** `undefined` for an error that the driver does not know. A missing table or column is a `schema_mismatch`. */
  classify(error: unknown): Failure | undefined;
  /**
   * Gives a bounded amount of free space back, and says whether more is left. Leave it out if the server looks after
   * its own space.
   */
  reclaim?(what: Reclaim): Awaitable<boolean>;
  /** Writes the named tables anew, so that no page keeps a stale copy of a deleted row. Called on closing. */
  rewrite?(tables: readonly string[]): Awaitable<void>;
  /** What the named tables and their indexes take on disk. */
  bytes(tables: readonly string[]): Awaitable<number>;
  /** Releases what the driver opened, and nothing that the user handed in. */
  close(): Awaitable<void>;
}
