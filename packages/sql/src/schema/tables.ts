import { STORE_TABLES } from "./store-tables.js";
import { SYSTEM_TABLES } from "./system-tables.js";
import type { RowOf } from "./table.js";
import { THREAD_TABLES } from "./thread-tables.js";

/** Every table of storage format 1, by its name without the prefix. */
export const TABLES = { ...SYSTEM_TABLES, ...THREAD_TABLES, ...STORE_TABLES };

/** The row type of each table. */
export type Tables = { [Name in keyof typeof TABLES]: RowOf<(typeof TABLES)[Name]> };

/** The column to shard each table by. Tables of a row or two are left out. */
export const SHARD_COLUMNS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries({ ...THREAD_TABLES, ...STORE_TABLES, receipts: SYSTEM_TABLES.receipts }).map(([name, table]) => [
    name,
    table.primaryKey[0],
  ]),
);
