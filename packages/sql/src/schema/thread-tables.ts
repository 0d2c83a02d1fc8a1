import type { Table } from "./table.js";

/** One row for each thread. Every write to a thread compares and replaces its `stamp`. */
const threads = {
  columns: {
    /** A hash of the id. */
    thread: "key",
    /** The id and the owner are JSON strings, which keeps NUL and lone surrogates. */
    id: "text",
    owner: "text?",
    owner_key: "key?",
    metadata: "text",
    created_at: "bigint",
    /** Orders the threads that were created in one millisecond. */
    ordinal: "bigint",
    updated_at: "bigint",
    expires_at: "bigint?",
    /** Milliseconds. 0: told never to expire. Null: created under no policy. */
    ttl: "bigint?",
    /** 1 for the `keep_latest` strategy. */
    keep_latest: "int",
    /** 1 if the TTL counts from creation. */
    fixed_expiry: "int",
    /** Random. Tells a thread from a deleted one with the same id. */
    incarnation: "bigint",
    /** Random. Changes whenever pieces are removed, which voids what processes remember of them. */
    epoch: "bigint",
    /** Random. Changes with every write. */
    stamp: "bigint",
    /** Advanced by the writes that other runs must notice. */
    revision: "bigint",
    /** The revision of the last such write that was not a fork's. */
    turn_revision: "bigint",
    /** The `seq` at which the newest run began to write. */
    run_start: "bigint",
    /** The `seq` of the newest root checkpoint, or 0. */
    head_seq: "bigint",
    next_seq: "bigint",
    next_piece: "bigint",
    /** Characters in the thread's pieces. */
    piece_size: "bigint",
    /** Rows in `entries`, by which a removed one is noticed. */
    entry_count: "bigint",
    checkpoint_count: "bigint",
    /** The thread has at most this many root checkpoints. Only sweeps lower it, so its index is rarely written. */
    at_most: "int",
  },
  primaryKey: ["thread"],
  indexes: {
    created: { columns: ["created_at", "ordinal"] },
    owner: { columns: ["owner_key", "created_at", "ordinal"], whereNotNull: "owner_key" },
    expiry: { columns: ["expires_at"], whereNotNull: "expires_at" },
    length: { columns: ["at_most"] },
  },
} as const satisfies Table;

/** Checkpoints and pending writes. Their large parts are references to pieces. */
const entries = {
  columns: {
    thread: "key",
    /** A hash of the namespace and the checkpoint id. */
    slot: "key",
    /** 0: the checkpoint. Below 0: what replayed channels need of a trimmed one. Otherwise writes, and equal to `seq`. */
    part: "bigint",
    /** The order of commits within the thread. */
    seq: "bigint",
    /** For a checkpoint, a hash of its namespace, or no bytes for the root. */
    line: "key?",
    checksum: "int",
    body: "text",
  },
  primaryKey: ["thread", "slot", "part"],
  indexes: { order: { columns: ["thread", "line", "seq"], whereNotNull: "line" } },
} as const satisfies Table;

/** Content, stored once for each thread. A row is a pack: a JSON array of pieces that were committed together. */
const pieces = {
  columns: { thread: "key", id: "bigint", checksum: "int", body: "text" },
  primaryKey: ["thread", "id"],
} as const satisfies Table;

/** The tables that hold threads. */
export const THREAD_TABLES = { threads, entries, pieces };
