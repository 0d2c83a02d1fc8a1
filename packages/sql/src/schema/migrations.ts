import { ThreadkeepError } from "@threadkeep/core";
import { type RawBuilder, sql as raw } from "kysely";
import type { Dialect } from "../database/dialect.js";
import type { Driver } from "../database/driver.js";
import type { Retrier } from "../database/retrier.js";
import { SqlBuilder } from "../database/sql-builder.js";
import { type Statement, type Steps, select } from "../database/statement.js";
import { createTable, type DdlDialect, type NamingOptions, tableNamesOf } from "./ddl.js";
import { TABLES, type Tables } from "./tables.js";

interface Migration {
  readonly version: number;
  /** Whether releases that do not know it must refuse the database. Otherwise they keep running beside newer ones. */
  readonly breaking: boolean;
  /** Each statement must be repeatable: some databases commit DDL at once, so a crash can fall between any two. */
  statements(prefix: string, ddl: DdlDialect): RawBuilder<unknown>[];
}

const TABLE_NAMES = Object.keys(TABLES) as (keyof Tables)[];

const MIGRATIONS: readonly Migration[] = [
  {
    version: 1,
    breaking: true,
    statements: (prefix, ddl) => TABLE_NAMES.flatMap((name) => createTable(name, prefix, ddl)),
  },
];

/** Brings the schema up to date, or with `migrate` off only checks it. A schema that fits gets no DDL and no lock. */
export async function ensureSchema(driver: Driver, retrier: Retrier, sql: SqlBuilder, migrate: boolean): Promise<void> {
  const applied = await retrier.run(async () => {
    try {
      return await driver.query(appliedVersions(sql));
    } catch (error) {
      if (retrier.kindOf(error) === "schema_mismatch") return [];
      throw error;
    }
  });
  if (pendingAfter(applied).length === 0) return retrier.run(() => driver.read(probeTables(sql)));
  if (!migrate) {
    throw new ThreadkeepError(
      "schema_mismatch",
      `Threadkeep's tables (prefix ${JSON.stringify(sql.names.prefix)}) are missing or out of date. ` +
        "Run `threadkeep migrate`, or open once without `migrate: false`.",
    );
  }
  await retrier.run(() => driver.migrate(applyPending(sql, driver.ddl)));
}

/** The script that a DBA can run in place of `open`'s own migration. It can be run again. */
export function migrationScript(dialect: Dialect, ddl: DdlDialect, options: NamingOptions = {}): string {
  const sql = new SqlBuilder(dialect, tableNamesOf(options, ddl));
  const { prefix, schema } = sql.names;
  const statements = MIGRATIONS.flatMap((migration) => [...migration.statements(prefix, ddl), record(migration, sql)]);
  if (schema !== undefined) statements.unshift(raw`create schema if not exists ${raw.id(schema)}`);
  return statements.map((statement) => `${compile(sql, statement).sql};\n`).join("\n");
}

function* applyPending(sql: SqlBuilder, ddl: DdlDialect): Steps<void> {
  const { prefix } = sql.names;
  yield createTable("migrations", prefix, ddl).map((statement) => compile(sql, statement));
  // Read again under the lock: another process may have done the work meanwhile.
  const pending = pendingAfter(yield* select(appliedVersions(sql)));
  for (const migration of pending) {
    for (const statement of migration.statements(prefix, ddl)) yield [compile(sql, statement)];
    if (migration === pending.at(-1)) yield* probeTables(sql);
    yield [compile(sql, record(migration, sql))];
  }
}

/** Fails if a table or column is missing, as when another program's table has the name of one of ours. */
function* probeTables(sql: SqlBuilder): Steps<void> {
  yield TABLE_NAMES.map((name) => {
    const columns = Object.keys(TABLES[name].columns).map((column) => raw.id(column));
    return compile(sql, raw`select ${raw.join(columns)} from ${raw.table(name)} where 1 = 0`);
  });
}

function pendingAfter(applied: readonly { version: number; breaking: number }[]): Migration[] {
  const newer = applied.find(({ version, breaking }) => breaking && version > MIGRATIONS.length);
  if (newer) {
    throw new ThreadkeepError(
      "schema_mismatch",
      `The database has schema version ${newer.version}, and this release of Threadkeep knows only up to ` +
        `${MIGRATIONS.length}. Upgrade Threadkeep.`,
    );
  }
  return MIGRATIONS.filter(({ version }) => !applied.some((row) => row.version === version));
}

function appliedVersions(sql: SqlBuilder) {
  return sql.compile(sql.kysely.selectFrom("migrations").select(["version", "breaking"]));
}

function record({ version, breaking }: Migration, sql: SqlBuilder): RawBuilder<unknown> {
  const table = raw.table("migrations");
  return raw`insert into ${table} (version, breaking, applied_at)
select ${raw.lit(version)}, ${raw.lit(Number(breaking))}, ${sql.dialect.now}
from (select count(*) as found from ${table} where version = ${raw.lit(version)}) as recorded where found = 0`;
}

function compile(sql: SqlBuilder, statement: RawBuilder<unknown>): Statement {
  return sql.compile(sql.raw(statement));
}
