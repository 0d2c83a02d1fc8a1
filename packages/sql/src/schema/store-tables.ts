/** The tables that hold store items. */
export const STORE_TABLES = {};
