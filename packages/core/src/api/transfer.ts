import type { ItemRecord } from "./item-record.js";
import type { Share } from "./keep.js";
import type { ExpireFrom, ThreadId, TtlStrategy } from "./threads.js";

/** What `keep.export` takes. A half that is left out exports nothing. */
export interface ExportSelection extends Share {
  /** These threads, in place of an owner's. */
  threads?: readonly ThreadId[];
}

/** A thread apart from its content, which follows it as records of its own. Times are milliseconds since 1970. */
export interface ThreadRecord {
  id: string;
  owner: string | null;
  /** The metadata as the codec's text. */
  metadata: string;
  createdAt: number;
  updatedAt: number;
  expiresAt: number | null;
  /** Milliseconds. 0: told never to expire. Null: created under no policy. */
  ttlMs: number | null;
  strategy: TtlStrategy;
  expireFrom: ExpireFrom;
  /** The storage format's bookkeeping. */
  counters: Record<string, number>;
  /** How many records of content follow. */
  rows: number;
}

/**
 * One record of an export, which JSON holds exactly. An export is a `start`, each `thread` followed by its pieces
 * and entries, the items, and an `end`.
 */
export type ExportRecord =
  | { type: "start"; format: number }
  | ({ type: "thread" } & ThreadRecord)
  | { type: "piece"; id: number; checksum: number; body: string }
  | { type: "entry"; slot: string; part: number; seq: number; line: string | null; checksum: number; body: string }
  | ({ type: "item" } & ItemRecord)
  | { type: "end"; threads: number; items: number };

/** A thread or item that cannot be read, and why. */
export type Problem = ({ threadId: string } | { namespace: string[]; key: string }) & { message: string };

/** Options of `keep.export` and `keep.restore`. */
export interface TransferOptions {
  /** Told of each damaged thread or item, which is left out. Without it, the first one is a `corrupt` error. */
  onDamaged?: (problem: Problem) => void;
}

/** What `keep.restore` wrote, and what it left alone. */
export interface RestoreResult {
  threads: number;
  items: number;
  /** The ids of the threads that were already there. */
  skippedThreads: string[];
  /** How many items were already there. */
  skippedItems: number;
}

/** Options of `keep.check`. */
export interface CheckOptions {
  /** Called as the check goes, with how many threads and items it has read. */
  onProgress?: (read: number) => void;
}

/** How much `keep.check` could read, and what it could not. */
export interface CheckResult {
  threads: number;
  checkpoints: number;
  items: number;
  /** Empty if everything can be read. */
  problems: Problem[];
}
