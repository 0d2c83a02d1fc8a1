import { type OpenOptions, ThreadkeepError } from "@threadkeep/core";
import { type RawBuilder, sql } from "kysely";
import type { TableNames } from "../database/table-names.js";
import type { ColumnValues, Table } from "./table.js";
import { TABLES } from "./tables.js";

/** How one database spells tables and indexes. */
export interface DdlDialect {
  readonly columnTypes: Readonly<Record<keyof ColumnValues, string>>;
  /** `partial`: by `create index if not exists`, with a `where`. `inline`: within `create table`. */
  readonly indexes: "partial" | "inline";
  /** Whether the `schema` option means anything. */
  readonly schemas: boolean;
  /** What follows the column list of a `create table`. */
  tableOptions(table: Table): string;
  /** Repeatable statements that follow a table's creation, to tune how it is stored. */
  tuneTable?(name: keyof typeof TABLES): RawBuilder<unknown>[];
}

/** The options that say where the tables are. */
export type NamingOptions = Pick<OpenOptions, "tablePrefix" | "schema">;

const DEFAULT_PREFIX = "threadkeep_";
/** Postgres cuts longer names short without an error. One limit for all lets a prefix move between databases. */
const MAX_NAME_BYTES = 63;
/** Leaves the rest of a name to the longest index, in this format and in later ones. */
const MAX_PREFIX_BYTES = 32;

/** Checks `tablePrefix` and `schema`. */
export function tableNamesOf({ tablePrefix = DEFAULT_PREFIX, schema }: NamingOptions, ddl: DdlDialect): TableNames {
  checkIdentifier(tablePrefix, "tablePrefix", 0, MAX_PREFIX_BYTES);
  if (schema !== undefined) {
    if (!ddl.schemas) {
      throw new ThreadkeepError("invalid_config", "This database takes no `schema` option. Use `tablePrefix`.");
    }
    checkIdentifier(schema, "schema", 1, MAX_NAME_BYTES);
  }
  return { prefix: tablePrefix, schema };
}

function checkIdentifier(name: unknown, option: string, least: number, most: number): void {
  // MySQL takes nothing beyond the Basic Multilingual Plane in a name.
  if (typeof name !== "string" || /[\p{Cc}\p{Cs}\u{10000}-\u{10ffff}]/u.test(name)) {
    throw new ThreadkeepError("invalid_config", `${option} must be a string without control characters or emoji.`);
  }
  if (name.length < least || Buffer.byteLength(name) > most) {
    throw new ThreadkeepError("invalid_config", `${option} must be ${least} to ${most} bytes long in UTF-8.`);
  }
}

/** The statements that create a table with its indexes. Each can be repeated. */
export function createTable(name: keyof typeof TABLES, prefix: string, ddl: DdlDialect): RawBuilder<unknown>[] {
  const table: Table = TABLES[name];
  const list = (columns: readonly string[]) => sql.join(columns.map((column) => sql.id(column)));
  const parts = Object.entries(table.columns).map(([column, type]) => {
    const sqlType = ddl.columnTypes[type.replace("?", "") as keyof ColumnValues];
    return sql`${sql.id(column)} ${sql.raw(type.endsWith("?") ? sqlType : `${sqlType} not null`)}`;
  });
  parts.push(sql`primary key (${list(table.primaryKey)})`);
  const indexes: RawBuilder<unknown>[] = [];
  for (const [index, { columns, whereNotNull }] of Object.entries(table.indexes ?? {})) {
    const id = sql.id(`${prefix}${name}_${index}`);
    const where = whereNotNull === undefined ? sql`` : sql` where ${sql.id(whereNotNull)} is not null`;
    if (ddl.indexes === "inline") parts.push(sql`index ${id} (${list(columns)})`);
    else indexes.push(sql`create index if not exists ${id} on ${sql.table(name)} (${list(columns)})${where}`);
  }
  const options = sql.raw(` ${ddl.tableOptions(table)}`.trimEnd());
  const body = sql.join(parts, sql`,\n  `);
  const create = sql`create table if not exists ${sql.table(name)} (\n  ${body}\n)${options}`;
  return [create, ...(ddl.tuneTable?.(name) ?? []), ...indexes];
}
