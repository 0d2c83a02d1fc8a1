import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Pool } from "pg";

/** An empty database of a test's own. */
export interface TestDatabase {
  /** What a driver's `open` takes: a URL, or the path of a SQLite file that does not exist yet. */
  readonly target: string;
  /** Removes the database. */
  drop(): Promise<void>;
}

const isPostgres = (url: string) => url.startsWith("postgres");

/** Runs SQL on a connection of its own to Postgres, MySQL or MariaDB, and resolves to the rows. */
export async function runSql<Row = Record<string, unknown>>(url: string, sql: string): Promise<Row[]> {
  if (isPostgres(url)) {
    const { default: pg } = await import("pg");
    // The query's promise reports a lost connection too.
    const client = new pg.Client(url).on("error", () => {});
    await client.connect();
    try {
      return (await client.query(sql)).rows;
    } finally {
      await client.end();
    }
  }
  const { createConnection } = await import("mysql2/promise");
  const connection = await createConnection({ uri: url, multipleStatements: true });
  try {
    return (await connection.query(sql))[0] as Row[];
  } finally {
    await connection.end();
  }
}

/** A pool's `end` resolves before its sockets close, so dropping the database may still end one with an error. */
export function ignoreErrorsOf(pool: Pool): Pool {
  return pool.on("error", () => {});
}

/** Creates a database on the server at `serverUrl`. `clauses` follow its name in CREATE DATABASE. */
export async function createDatabase(serverUrl: string, clauses = ""): Promise<TestDatabase> {
  const name = `threadkeep_test_${randomBytes(6).toString("hex")}`;
  await runSql(serverUrl, `create database ${name} ${clauses}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    target: url.href,
    async drop() {
      await runSql(serverUrl, `drop database if exists ${name} ${isPostgres(serverUrl) ? "with (force)" : ""}`);
    },
  };
}

/** Makes room for a SQLite file. */
export async function createSqliteDatabase(): Promise<TestDatabase> {
  const directory = await mkdtemp(join(tmpdir(), "threadkeep-test-"));
  return { target: join(directory, "test.db"), drop: () => rm(directory, { recursive: true, force: true }) };
}
