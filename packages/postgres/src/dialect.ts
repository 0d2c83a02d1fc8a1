import type { DdlDialect, Dialect } from "@threadkeep/sql";
import { PostgresAdapter, PostgresQueryCompiler, sql } from "kysely";
import { FIND_CITUS } from "./citus.js";
import { vectorExtension, vectors } from "./vectors.js";

export const dialect: Dialect = {
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  // `now()` stands still for a whole transaction, and `clock_timestamp()` cannot use an index.
  now: sql`floor(date_part('epoch', statement_timestamp()) * 1000)::bigint`,
  lock: (query) => query.forUpdate(),
  // Citus refuses an assignment that reads the clock inside a `case`. One side here is null, which `greatest` skips.
  either: (condition, then, otherwise) =>
    sql`greatest((${then}) * nullif(((${condition}) is true)::int, 0),
      (${otherwise}) * nullif(((${condition}) is not true)::int, 0))`,
  onDuplicate: (key) => sql`on conflict (${sql.id(key)}) do update set`,
  incoming: (column) => sql`excluded.${sql.id(column)}`,
  unnest: (array, type) => sql`unnest(${array}::${sql.raw(ddl.columnTypes[type])}[])`,
  position: (bytes, within) => sql`position(${bytes} in ${within})`,
  opaque: (value, type) => sql`(select ${value}::${sql.raw(ddl.columnTypes[type])})`,
  distinct: ({ table, column, from, to, limit }) => sql`with recursive skipping (found) as (
      (select ${column} from ${table} where ${column} >= ${from} and ${column} < ${to} order by ${column} limit 1)
      union all
      select (select ${column} from ${table} where ${column} > found and ${column} < ${to} order by ${column} limit 1)
      from skipping where found is not null
    ) select found as ${column} from skipping where found is not null limit ${limit}`,
  findSharding: sql.raw(FIND_CITUS.sql),
  vectors,
  vectorExtension,
};

const TUNING: Partial<Record<string, string>> = {
  // A turn's pack is a few kB. Moved out of line, it would take more space and a second lookup.
  pieces: "alter body set storage main",
  // An overwrite or a refresh then fits its own page. Moved, it would part a user's rows and leave a gap for new ones.
  items: "set (fillfactor = 90)",
};

export const ddl: DdlDialect = {
  columnTypes: {
    key: "bytea",
    sortKey: "bytea",
    text: "text",
    int: "integer",
    bigint: "bigint",
    vector: "real[]",
  },
  indexes: "partial",
  schemas: true,
  // By default a row above 2 kB is compressed or moved out of line, which costs more than comparing its vector.
  tableOptions: ({ columns }) => (Object.values(columns).includes("vector?") ? "with (toast_tuple_target = 8160)" : ""),
  tuneTable: (name) => (TUNING[name] ? [sql`alter table ${sql.table(name)} ${sql.raw(TUNING[name])}`] : []),
};
