import type { Table } from "./table.js";

/** One row for each item. It holds all of an ordinary one. What searches test comes first, where it is read soonest. */
const items = {
  columns: {
    /** A hash of the namespace, then one of the address. */
    item: "key",
    /** The namespace, encoded so that bytes sort as labels do, and cut short if it is very long. */
    path: "sortKey",
    updated_at: "bigint",
    /** Orders the items that were written in one millisecond. */
    ordinal: "bigint",
    expires_at: "bigint?",
    /** A digest of the value's fields, by which SQL narrows a filter. Null: it has too many to narrow. */
    facets: "sortKey?",
    created_at: "bigint",
    version: "bigint",
    /** Random. Changes with the value or its vectors, so it also tells an item from a re-created one with the same version. */
    stamp: "bigint",
    /** Milliseconds. 0: told never to expire. Null: created under no policy. */
    ttl: "bigint?",
    /** Of the address and the whole encoded value. */
    checksum: "int",
    /** How many of each are in `item_parts`. */
    chunks: "int",
    vectors: "int",
    /** A hash of the `dims` and `fields` that the vectors were made for. Null: never given to an embedder. */
    embedded: "int?",
    /** The put's own `index` option, as JSON. */
    own_fields: "text?",
    /** The labels and the key as a JSON array, which keeps NUL and lone surrogates. */
    address: "text",
    /** What a text search must find of the folded text and cannot in `body`. Null: it is too long to narrow. */
    words: "text?",
    /** The encoded value. Empty if it is in chunks. */
    body: "text",
  },
  primaryKey: ["item"],
  indexes: {
    // These two hold all that a filter tests, so that only its matches are read from the table. Their
    // conditions hold for every row, and keep a planner that last saw the table empty from using them to find an id.
    path: { columns: ["path", "updated_at", "ordinal", "item", "expires_at", "facets"], whereNotNull: "path" },
    recency: { columns: ["updated_at", "ordinal", "item", "expires_at", "path", "facets"], whereNotNull: "updated_at" },
    expiry: { columns: ["expires_at"], whereNotNull: "expires_at" },
  },
} as const satisfies Table;

/** An item's chunks, in order, and then its vectors. One table, so that one statement clears both. */
const item_parts = {
  columns: { item: "key", part: "int", chunk: "text?", embedding: "vector?" },
  primaryKey: ["item", "part"],
} as const satisfies Table;

/** The tables that hold store items. */
export const STORE_TABLES = { items, item_parts };
