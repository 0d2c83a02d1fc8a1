import type { Filter } from "./store.js";

/** Names a thread. A number means its string. */
export type ThreadId = string | number;

/** What expiry does: `delete` removes the thread, `keep_latest` removes its history and keeps its state. */
export type TtlStrategy = "delete" | "keep_latest";

/** What a thread's TTL counts from. */
export type ExpireFrom = "last_write" | "creation";

/** A conversation, apart from its checkpoints. */
export interface Thread {
  id: string;
  owner: string | null;
  metadata: Record<string, unknown>;
  createdAt: Date;
  updatedAt: Date;
  expiresAt: Date | null;
}

/** What `threads.create` and `threads.update` can set. */
export interface ThreadSettings {
  /** Minutes, or `null` for never. */
  ttl?: number | null;
  strategy?: TtlStrategy;
  /** Merged into the thread's metadata, key by key. */
  metadata?: Record<string, unknown>;
}

/** Selects threads. */
export interface ThreadQuery {
  owner?: string;
  metadata?: Filter;
}

/** Options of `threads.list`. */
export interface ListThreadsOptions extends ThreadQuery {
  /** Default 100. */
  limit?: number;
  /** The last thread of the page before. */
  after?: Pick<Thread, "id" | "createdAt">;
}

/**
 * Finds, trims and removes threads.
 *
 * @example
 * for (const thread of await keep.threads.list({ owner: "alice" })) await keep.threads.prune([thread.id]);
 */
export interface Threads {
  /** The thread, or `null` if there is none or it has expired. */
  get(id: ThreadId): Promise<Thread | null>;
  /** A page of threads, the most recently created first. */
  list(options?: ListThreadsOptions): Promise<Thread[]>;
  /** How many threads `list` would find in all. */
  count(query?: ThreadQuery): Promise<number>;
  /** Makes an empty thread, which a first checkpoint also does. An id in use is a `conflict`. */
  create(id: ThreadId, settings?: ThreadSettings): Promise<Thread>;
  /** Changes a thread's TTL or metadata. A thread that is not there is `thread_deleted`. */
  update(id: ThreadId, settings: ThreadSettings): Promise<Thread>;
  /** Copies a thread with its whole history, owner and TTL. An id in use is a `conflict`. */
  copy(from: ThreadId, to: ThreadId): Promise<Thread>;
  /** Trims each thread to its newest `keep` (default 1) checkpoints, and resolves to the number removed. */
  prune(ids: readonly ThreadId[], options?: { keep?: number }): Promise<number>;
  /** Removes a thread, if there is one. */
  delete(id: ThreadId): Promise<void>;
}
