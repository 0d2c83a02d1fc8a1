import { type OpenOptions, ThreadkeepError } from "@threadkeep/core";
import {
  COMMIT,
  type Driver,
  plain,
  type Result,
  runSteps,
  ServerDriver,
  type Statement,
  type Steps,
  timeoutOf,
} from "@threadkeep/sql";
import type { Pool } from "mysql2";
import type { Pool as PromisePool } from "mysql2/promise";
import { ddl, dialect } from "./dialect.js";
import { classifyReported, MigrationLocked } from "./failures.js";
import { createPool } from "./pool.js";
import { MysqlSession } from "./session.js";

/** A `mysql://` or `mariadb://` URL, or your own pool from `mysql2` or `mysql2/promise`. */
export type Target = string | URL | Pool | PromisePool;

/** The MySQL driver on its own, for tools that build on `@threadkeep/sql`. Applications call `open`. */
export function createDriver(target: Target, options: OpenOptions = {}): Driver {
  const timeoutMs = timeoutOf(options);
  if (typeof target === "string" || target instanceof URL) {
    return new MysqlDriver(createPool(String(target), timeoutMs), true, timeoutMs);
  }
  if (typeof target?.getConnection === "function") {
    return new MysqlDriver(((target as PromisePool).pool ?? target) as Pool, false, timeoutMs);
  }
  throw new ThreadkeepError("invalid_config", "Pass open() a mysql:// URL or a mysql2 pool (not a connection).");
}

const START = plain("start transaction");
/** For the next transaction only. Under REPEATABLE READ, locking a missing key and then inserting it deadlocks. */
const READ_COMMITTED = plain("set transaction isolation level read committed");
/** Overflows, whatever the `sql_mode`, if the statement before it matched no row. MariaDB's `do` would hide that. */
const CHECK_GUARD = plain("select ~0 + (row_count() = 0) as threadkeep_guard");
/** Checking more guards than this on the server takes longer than a second round trip on a fast network. */
const MAX_CHECKED_GUARDS = 4;
/** Named locks are server-wide, and their names hold 64 characters. */
const LOCK_NAME = "left(concat('threadkeep:', coalesce(database(), '')), 64)";
const LOCK = plain<{ locked: number }>(`select get_lock(${LOCK_NAME}, 0) as locked`);
const UNLOCK = plain(`select release_lock(${LOCK_NAME})`);

class MysqlDriver extends ServerDriver<MysqlSession> {
  readonly dialect = dialect;
  readonly ddl = ddl;
  protected readonly begin: readonly Statement[];
  protected readonly classifyReported = classifyReported;
  readonly #pool: Pool;
  readonly #ownsPool: boolean;
  readonly #timeoutMs: number;

  constructor(pool: Pool, ownsPool: boolean, timeoutMs: number) {
    super(timeoutMs, ownsPool);
    this.#pool = pool;
    this.#ownsPool = ownsPool;
    this.#timeoutMs = timeoutMs;
    this.begin = ownsPool ? [START] : [READ_COMMITTED, START];
  }

  protected checkout(): Promise<MysqlSession> {
    return MysqlSession.from(this.#pool, this.#ownsPool, this.#timeoutMs);
  }

  protected override inOneTrip(statements: readonly Statement[], session: MysqlSession): Statement[] | undefined {
    const checked = statements.flatMap((statement) => (statement.guard ? [statement, CHECK_GUARD] : statement));
    if (!session.countsMatches || checked.length - statements.length > MAX_CHECKED_GUARDS) return undefined;
    return [...this.begin, ...checked, COMMIT];
  }

  /** DDL commits at once, so a lock of the connection's stands in for a transaction. */
  async migrate(steps: Steps<void>): Promise<void> {
    await this.withSession(async (session) => {
      const [result] = await session.send([LOCK]);
      if ((result as Result<{ locked: number }>).rows[0]?.locked !== 1) {
        throw new MigrationLocked("Another process is still migrating the database. Try again.");
      }
      try {
        await runSteps(session, steps);
      } finally {
        await session.send([UNLOCK]);
      }
    });
  }

  async bytes(tables: readonly string[]): Promise<number> {
    const [row] = await this.query<{ bytes: number | null }>({
      sql: `select sum(data_length + index_length) as bytes from information_schema.tables
        where table_schema = database() and table_name in (${tables.map(() => "?").join(", ")})`,
      parameters: tables,
    });
    return row?.bytes ?? 0;
  }

  protected leavePool(): void {
    // Not awaited: a silent server would never answer the goodbye.
    if (this.#ownsPool) this.#pool.end(() => {});
  }
}
