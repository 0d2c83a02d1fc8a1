import type { DdlDialect, Dialect } from "@threadkeep/sql";
import { MysqlAdapter, MysqlQueryCompiler, sql } from "kysely";

export const dialect: Dialect = {
  createAdapter: () => new MysqlAdapter(),
  createQueryCompiler: () => new MysqlQueryCompiler(),
  // `unix_timestamp(now(3))` passes through the session's time zone, and is an hour off when summer time ends.
  now: sql`(timestampdiff(microsecond, '1970-01-01', utc_timestamp(3)) div 1000)`,
  lock: (query) => query.forUpdate(),
  onDuplicate: () => sql`on duplicate key update`,
  incoming: (column) => sql`values(${sql.id(column)})`,
  position: (bytes, within) => sql`instr(${within}, ${bytes})`,
  // Under a collation it would decode every character, which takes several times as long.
  textPosition: (text, within) => sql`instr(cast(${within} as binary), cast(${text} as binary))`,
};

export const ddl: DdlDialect = {
  columnTypes: {
    // Every text collation ignores something, if only trailing spaces.
    key: "varbinary(32)",
    sortKey: "varbinary(1024)",
    text: "mediumtext",
    vector: "blob",
    int: "int",
    bigint: "bigint",
  },
  indexes: "inline",
  schemas: false,
  tableOptions: () => "engine = InnoDB row_format = dynamic character set utf8mb4 collate utf8mb4_bin",
};
