import type { DdlDialect, Dialect } from "@threadkeep/sql";
import { SqliteAdapter, SqliteQueryCompiler, sql } from "kysely";

export const dialect: Dialect = {
  createAdapter: () => new SqliteAdapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  now: sql`cast(round(unixepoch('subsec') * 1000) as integer)`,
  // A write transaction already excludes every other writer.
  lock: (query) => query,
  onDuplicate: (key) => sql`on conflict (${sql.id(key)}) do update set`,
  incoming: (column) => sql`excluded.${sql.id(column)}`,
  position: (bytes, within) => sql`instr(${within}, ${bytes})`,
  vectorExtension: {
    find: sql`select name as place from pragma_function_list where name = 'vec_distance_cosine'`,
    // The distance from a vector of zeros is null.
    similarity: (column, query) => sql`coalesce(1 - vec_distance_cosine(${column}, ${query}), 0)`,
  },
};

export const ddl: DdlDialect = {
  columnTypes: {
    key: "blob",
    sortKey: "blob",
    text: "text",
    int: "integer",
    bigint: "integer",
    vector: "blob",
  },
  indexes: "partial",
  schemas: false,
  // Without a rowid there is one tree less to write, but a row above a quarter of a page spills into a page of its own.
  tableOptions: ({ columns }) =>
    Object.values(columns).some((type) => /^(text|vector)/.test(type)) ? "strict" : "strict, without rowid",
};
