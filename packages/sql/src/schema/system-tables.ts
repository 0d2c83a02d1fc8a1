import type { Table } from "./table.js";

/** One row: the last sweep by any process. */
const sweeps = {
  columns: { id: "int", ended_at: "bigint", thread_count: "bigint", item_count: "bigint", done: "int" },
  primaryKey: ["id"],
} as const satisfies Table;

/** One row for each migration that has been applied. */
const migrations = {
  columns: { version: "int", breaking: "int", applied_at: "bigint" },
  primaryKey: ["version"],
} as const satisfies Table;

/** One row for each commit that a process can have under way. It tells whether one whose answer was lost happened. */
const receipts = {
  columns: { lane: "key", counter: "bigint", touched_at: "bigint" },
  primaryKey: ["lane"],
} as const satisfies Table;

/** The tables that hold no user data. */
export const SYSTEM_TABLES = { migrations, receipts, sweeps };
