import type { Table } from "./table.js";

/** One row: the last sweep by any process. */
const sweeps = {
  columns: { id: "int", ended_at: "bigint", thread_count: "bigint", item_count: "bigint", done: "int" },
  primaryKey: ["id"],
} as const satisfies Table;

/** The tables that hold no user data. */
export const SYSTEM_TABLES = { sweeps };
