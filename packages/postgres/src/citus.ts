import { once, SHARD_COLUMNS, type Statement, type Steps, select, type TableNames } from "@threadkeep/sql";
import pg from "pg";

export const FIND_CITUS = once("select from pg_extension where extname = 'citus'");

/** A table's object id. */
export function regclass(table: string, schema: string | undefined): string {
  const names = schema === undefined ? [table] : [schema, table];
  return `${pg.escapeLiteral(names.map(pg.escapeIdentifier).join("."))}::regclass`;
}

const isSharded = (table: string) =>
  `exists (select from pg_dist_partition where logicalrelid = ${table} and partmethod = 'h')`;

/** Spreads the tables over the workers of a Citus cluster, with all rows of a thread or item on one. Repeatable. */
export function shardingStatements({ prefix, schema }: TableNames): Statement[] {
  return Object.entries(SHARD_COLUMNS).map(([name, column]) => {
    const table = regclass(prefix + name, schema);
    return once(`select create_distributed_table(${table}, '${column}')\nwhere not ${isSharded(table)}`);
  });
}

/** What the tables take on disk. The coordinator of a cluster has only empty shells of those that are sharded. */
export function* sizeOfTables(tables: readonly string[]): Steps<number> {
  const citus = (yield* select(FIND_CITUS)).length > 0;
  const sizes = tables.map((table) => {
    const local = `pg_total_relation_size(${table})`;
    return citus ? `case when ${isSharded(table)} then citus_total_relation_size(${table}) else ${local} end` : local;
  });
  const [row] = yield* select(once<{ bytes: number }>(`select ${sizes.join(" + ")} as bytes`));
  return row?.bytes ?? 0;
}
