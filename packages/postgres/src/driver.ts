import { type OpenOptions, ThreadkeepError } from "@threadkeep/core";
import {
  COMMIT,
  type Driver,
  once,
  plain,
  ServerDriver,
  type Statement,
  type Steps,
  select,
  type TableNames,
  tableNamesOf,
  timeoutOf,
} from "@threadkeep/sql";
import pg from "pg";
import { FIND_CITUS, regclass, shardingStatements, sizeOfTables } from "./citus.js";
import { ddl, dialect } from "./dialect.js";
import { classifyReported } from "./failures.js";
import { PostgresSession } from "./session.js";

/** A `postgres://` URL, or your own `pg.Pool`. */
export type Target = string | URL | pg.Pool;

/** The Postgres driver on its own, for tools that build on `@threadkeep/sql`. Applications call `open`. */
export function createDriver(target: Target, options: OpenOptions = {}): Driver {
  if (typeof target === "string" || target instanceof URL) {
    return new PostgresDriver(createPool(String(target), timeoutOf(options)), true, options);
  }
  if (typeof target?.totalCount === "number") return new PostgresDriver(target, false, options);
  throw new ThreadkeepError("invalid_config", "Pass open() a postgres:// URL or a pg.Pool (not a Client).");
}

function createPool(connectionString: string, timeoutMs: number): pg.Pool {
  const config = {
    connectionString,
    connectionTimeoutMillis: timeoutMs,
    // A new connection has to prepare its statements again, so one is kept through the pauses of a conversation.
    idleTimeoutMillis: 60_000,
    allowExitOnIdle: true,
    keepAlive: true,
    fallback_application_name: "threadkeep",
  };
  try {
    if (!/^(postgres(ql)?:\/\/|socket:)/.test(connectionString)) throw new Error("It must start with postgres://.");
    // A pool reads its URL, and the certificate files that it names, only when it connects.
    new pg.Client(config);
  } catch (cause) {
    const advice = "Check its form, that its password is percent-encoded, and the files that it names.";
    throw new ThreadkeepError("invalid_config", `The URL is not a usable postgres:// URL. ${advice}`, { cause });
  }
  return new pg.Pool(config);
}

const BEGIN = plain("begin isolation level read committed");
/** Held to the end of the transaction, so it works through a pooler. The number spells "thrdkeep". */
const LOCK_MIGRATIONS = plain("select pg_advisory_xact_lock(8388080081601652080)");

class PostgresDriver extends ServerDriver<PostgresSession> {
  readonly dialect = dialect;
  readonly ddl = ddl;
  protected readonly begin: readonly Statement[];
  protected readonly classifyReported = classifyReported;
  readonly #pool: pg.Pool;
  readonly #ownsPool: boolean;
  readonly #names: TableNames;
  readonly #citus: boolean;
  readonly #timeoutMs: number;
  readonly #guards = new Map<string, string>();
  /** An idle connection that drops would otherwise end the process. The pool replaces it. */
  readonly #ignoreError = () => {};

  constructor(pool: pg.Pool, ownsPool: boolean, options: OpenOptions) {
    super(timeoutOf(options), ownsPool);
    this.#names = tableNamesOf(options, ddl);
    this.#citus = /[?&]citus=true(&|$)/.test(pool.options.connectionString ?? "");
    this.#pool = pool.on("error", this.#ignoreError);
    this.#ownsPool = ownsPool;
    this.#timeoutMs = timeoutOf(options);
    // If this process is cut off in mid-transaction, the server frees its locks.
    this.begin = [BEGIN, plain(`set local idle_in_transaction_session_timeout = ${Math.ceil(this.#timeoutMs)}`)];
  }

  protected checkout(): Promise<PostgresSession> {
    return PostgresSession.from(this.#pool, this.#ownsPool, this.#timeoutMs);
  }

  protected override inOneTrip(statements: readonly Statement[], session: PostgresSession): Statement[] {
    const raising = statements.map((statement) => (statement.guard ? this.#raising(statement) : statement));
    return session.tripIsTransaction ? raising : [BEGIN, ...raising, COMMIT];
  }

  migrate(steps: Steps<void>): Promise<void> {
    return this.transaction(lockedMigration(steps, this.#names, this.#citus));
  }

  bytes(tables: readonly string[]): Promise<number> {
    return this.read(sizeOfTables(tables.map((table) => regclass(table, this.#names.schema))));
  }

  protected leavePool(): void {
    if (!this.#ownsPool) this.#pool.off("error", this.#ignoreError);
    // Not awaited: a connection that is still dialling a silent server would hold it up.
    else if (!this.#pool.ending) void this.#pool.end();
  }

  #raising(guard: Statement): Statement {
    let sql = this.#guards.get(guard.sql);
    if (sql === undefined) {
      sql = `with threadkeep_guard as (${guard.sql} returning 1) select 1 / count(*) from threadkeep_guard`;
      if (guard.reused) this.#guards.set(guard.sql, sql);
    }
    return { ...guard, sql };
  }
}

function* lockedMigration(steps: Steps<void>, names: TableNames, citus: boolean): Steps<void> {
  const { schema } = names;
  yield [LOCK_MIGRATIONS];
  if (citus && (yield* select(FIND_CITUS)).length === 0) {
    throw new ThreadkeepError("invalid_config", "The URL has citus=true, but the database has no citus extension.");
  }
  if (schema !== undefined) {
    // `create schema if not exists` needs the privilege to create one even when it exists.
    const found = yield* select(once(`select from pg_namespace where nspname = ${pg.escapeLiteral(schema)}`));
    if (found.length === 0) yield [once(`create schema ${pg.escapeIdentifier(schema)}`)];
  }
  yield* steps;
  if (citus) for (const statement of shardingStatements(names)) yield [statement];
}
