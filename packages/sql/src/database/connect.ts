import { setImmediate as yieldTurn } from "node:timers/promises";
import type { OpenOptions, ThreadkeepError } from "@threadkeep/core";
import { tableNamesOf } from "../schema/ddl.js";
import { ensureSchema } from "../schema/migrations.js";
import { TABLES } from "../schema/tables.js";
import type { Database } from "./database.js";
import type { Driver, Reclaim } from "./driver.js";
import { Receipts } from "./receipts.js";
import { marked, Retrier, timeoutOf } from "./retrier.js";
import { SqlBuilder } from "./sql-builder.js";
import type { Statement, Steps } from "./statement.js";

/** Migrates or checks the schema and resolves to the database. If that fails, it closes the driver. */
export async function connect(driver: Driver, options: OpenOptions = {}): Promise<Database> {
  try {
    const names = tableNamesOf(options, driver.ddl);
    const builder = (sharded: boolean) => new SqlBuilder(driver.dialect, names, options.clockOffset, sharded);
    const sql = builder(false);
    const retrier = new Retrier(driver, timeoutOf(options));
    await ensureSchema(driver, retrier, sql, options.migrate !== false);
    const { findSharding } = driver.dialect;
    const found = findSharding && (await retrier.run(() => driver.query(sql.compile(sql.raw(findSharding)))));
    return new DriverDatabase(driver, retrier, found?.length ? builder(true) : sql);
  } catch (error) {
    await driver.close();
    throw error;
  }
}

class DriverDatabase implements Database {
  readonly sql: SqlBuilder;
  readonly writers: number;
  readonly #driver: Driver;
  readonly #retrier: Retrier;
  readonly #receipts: Receipts | undefined;
  readonly #tables: readonly string[];
  #scrubbed = false;
  #closed: Promise<void> | undefined;

  constructor(driver: Driver, retrier: Retrier, sql: SqlBuilder) {
    this.sql = sql;
    this.writers = driver.writers;
    this.#driver = driver;
    this.#retrier = retrier;
    this.#tables = Object.keys(TABLES).map((name) => sql.names.prefix + name);
    this.#receipts = driver.remote ? new Receipts(driver, retrier, sql) : undefined;
  }

  query<Row>(statement: Statement<Row>): Promise<Row[]> {
    return this.#retrier.run(() => this.#driver.query(statement));
  }

  read<Value>(steps: () => Steps<Value>): Promise<Value> {
    return this.#retrier.run(() => this.#driver.read(marked(steps)));
  }

  async batch(statements: readonly Statement[]): Promise<boolean> {
    if (statements.length === 0) return true;
    return this.#receipts?.batch(statements, this.#tryBatch) ?? this.#retrier.run(() => this.#tryBatch(statements));
  }

  transaction<Value>(steps: () => Steps<Value>): Promise<Value> {
    return this.#receipts?.transaction(steps) ?? this.#retrier.run(() => this.#driver.transaction(marked(steps)));
  }

  async reclaim(what: Reclaim, rest?: (tookMs: number) => Promise<void>): Promise<void> {
    const scrub = what === "scrub";
    this.#scrubbed ||= scrub;
    try {
      // Once begun, the work is finished, however little is left.
      for (let wanted = what; ; wanted = scrub ? "scrub" : "all") {
        const start = performance.now();
        if (!(await this.#retrier.run(() => this.#driver.reclaim?.(wanted)))) return;
        await rest?.(performance.now() - start);
        await yieldTurn();
      }
    } catch (error) {
      // The delete before it has been committed, and the next call gives this space back too.
      if (scrub || (error as ThreadkeepError).code !== "unavailable") throw error;
    }
  }

  bytes(): Promise<number> {
    return this.#retrier.run(() => this.#driver.bytes(this.#tables));
  }

  async sweepReceipts(): Promise<void> {
    await this.#receipts?.sweep();
  }

  close(): Promise<void> {
    this.#closed ??= this.#tidy().finally(() => this.#driver.close());
    return this.#closed;
  }

  async #tidy(): Promise<void> {
    await this.#receipts?.close();
    if (!this.#scrubbed) return;
    // It takes as long as a copy of all data, which is too long for every erasure.
    await this.#retrier.run(() => this.#driver.rewrite?.(this.#tables));
    await this.reclaim("scrub");
  }

  readonly #tryBatch = async (statements: readonly Statement[]): Promise<boolean> => {
    try {
      return await this.#driver.batch(statements);
    } catch (error) {
      const kind = this.#retrier.kindOf(error);
      if (kind === "duplicate" || kind === "stopped") return false;
      throw error;
    }
  };
}
