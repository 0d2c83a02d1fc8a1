import type { DdlDialect, Dialect } from "@threadkeep/sql";
import { SqliteAdapter, SqliteQueryCompiler, sql } from "kysely";

export const dialect: Dialect = {
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  now: sql`cast(round(unixepoch('subsec') * 1000) as integer)`,
  // A write transaction already excludes every other writer.
  lock: (query) => query,
};

export const ddl: DdlDialect = {
  columnTypes: { key: "blob", sortKey: "blob", bytes: "blob", text: "text", int: "integer", bigint: "integer" },
  indexes: "partial",
  schemas: false,
  // Without a rowid there is one tree less to write, but a row above a quarter of a page spills into a page of its own.
  tableOptions: ({ columns }) =>
    Object.values(columns).some((type) => /^(text|bytes)/.test(type)) ? "strict" : "strict, without rowid",
};
