import { fileURLToPath } from "node:url";
import { type OpenOptions, ThreadkeepError } from "@threadkeep/core";
import {
  COMMIT,
  type Driver,
  plain,
  type Reclaim,
  type Result,
  ROLLBACK,
  type SqlParameter,
  type Statement,
  type Steps,
} from "@threadkeep/sql";
import type Sqlite from "better-sqlite3";
import { ddl, dialect } from "./dialect.js";
import { classify } from "./failures.js";
import { BorrowedHandle, type Handle, OwnHandle } from "./handle.js";
import { bytesOf, reclaimStep, rewriteTables } from "./space.js";

/** A file's path or `file:` URL, `":memory:"`, or your own better-sqlite3 `Database`. */
export type Target = string | URL | Sqlite.Database;

/** The SQLite driver on its own, for tools that build on `@threadkeep/sql`. Applications call `open`. */
export function createDriver(target: Target, options: OpenOptions = {}): Driver {
  if (target instanceof URL && target.protocol === "file:") return createDriver(fileURLToPath(target), options);
  // A blank path would give a temporary database that vanishes on close.
  if (typeof target === "string" && target.trim() !== "" && !/^[a-z][a-z\d+]+:\/\/|\0/i.test(target)) {
    return new SqliteDriver(new OwnHandle(target, options.migrate !== false));
  }
  if (typeof (target as Sqlite.Database | undefined)?.pragma === "function") {
    return new SqliteDriver(new BorrowedHandle(target as Sqlite.Database));
  }
  throw new ThreadkeepError("invalid_config", 'Pass open() a file path, ":memory:" or a better-sqlite3 Database.');
}

/** A deferred transaction that later wants the write lock fails instead of waiting its turn. */
const BEGIN = plain("begin immediate");

/** Runs everything synchronously, so that no transaction ever spans an `await`. */
class SqliteDriver implements Driver {
  readonly dialect = dialect;
  readonly ddl = ddl;
  readonly writers = 1;
  readonly remote = false;
  readonly classify = classify;
  readonly #handle: Handle;
  readonly #prepared = new Map<string, Sqlite.Statement>();

  constructor(handle: Handle) {
    this.#handle = handle;
  }

  query<Row>(statement: Statement<Row>): Row[] {
    return this.#handle.use("read", (db) => this.#run(db, statement).rows as Row[]);
  }

  read<Value>(steps: Steps<Value>): Value {
    return this.#handle.use("read", (db) => this.#runSteps(db, steps));
  }

  batch(statements: readonly Statement[]): boolean {
    return this.#write((db) => {
      for (const statement of statements) {
        if (this.#run(db, statement).changed === 0 && statement.guard) return false;
      }
      this.#run(db, COMMIT);
      return true;
    });
  }

  transaction<Value>(steps: Steps<Value>): Value {
    return this.#write((db) => {
      const value = this.#runSteps(db, steps);
      this.#run(db, COMMIT);
      return value;
    });
  }

  migrate(steps: Steps<void>): void {
    this.transaction(steps);
  }

  reclaim(what: Reclaim): boolean {
    return this.#handle.use("write", (db) => reclaimStep(db, what));
  }

  rewrite(tables: readonly string[]): void {
    this.transaction(rewriteTables(tables));
  }

  bytes(tables: readonly string[]): number {
    return this.#handle.use("read", (db) => bytesOf(db, tables));
  }

  close(): void {
    this.#handle.close();
  }

  /** Begins a transaction, and rolls it back unless `work` commits it. */
  #write<Value>(work: (db: Sqlite.Database) => Value): Value {
    return this.#handle.use("write", (db) => {
      this.#run(db, BEGIN);
      try {
        return work(db);
      } finally {
        if (db.inTransaction) this.#run(db, ROLLBACK);
      }
    });
  }

  #runSteps<Value>(db: Sqlite.Database, steps: Steps<Value>): Value {
    let next = steps.next([]);
    while (!next.done) next = steps.next(next.value.map((statement) => this.#run(db, statement)));
    return next.value;
  }

  #run(db: Sqlite.Database, { sql, parameters, reused }: Statement): Result {
    let prepared = reused ? this.#prepared.get(sql) : undefined;
    if (!prepared) {
      prepared = db.prepare(sql).safeIntegers(false);
      if (reused) this.#prepared.set(sql, prepared);
    }
    const bound = parameters.map(bindable);
    if (!prepared.reader) return { rows: [], changed: prepared.run(...bound).changes };
    const rows = prepared.all(...bound);
    return { rows, changed: prepared.readonly ? 0 : rows.length };
  }
}

/** better-sqlite3 binds every number as a float, which would make `? / 2` differ from other databases. */
function bindable(value: SqlParameter): SqlParameter | bigint {
  return Number.isSafeInteger(value) ? BigInt(value as number) : value;
}
