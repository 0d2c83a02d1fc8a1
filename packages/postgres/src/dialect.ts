import type { DdlDialect, Dialect } from "@threadkeep/sql";
import { PostgresAdapter, PostgresQueryCompiler, sql } from "kysely";

export const dialect: Dialect = {
  createAdapter: () => new PostgresAdapter(),
  createQueryCompiler: () => new PostgresQueryCompiler(),
  // `now()` stands still for a whole transaction, and `clock_timestamp()` cannot use an index.
  now: sql`floor(date_part('epoch', statement_timestamp()) * 1000)::bigint`,
  lock: (query) => query.forUpdate(),
};

export const ddl: DdlDialect = {
  columnTypes: { key: "bytea", sortKey: "bytea", bytes: "bytea", text: "text", int: "integer", bigint: "bigint" },
  indexes: "partial",
  schemas: true,
  tableOptions: () => "",
};
