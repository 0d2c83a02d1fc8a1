import type { Checkpointer } from "./checkpointer.js";
import type { BaseStore, Namespace } from "./store.js";
import type { Threads } from "./threads.js";
import type {
  CheckOptions,
  CheckResult,
  ExportRecord,
  ExportSelection,
  RestoreResult,
  TransferOptions,
} from "./transfer.js";

/** The data that a caller can reach: everything, or one user's share. */
export interface Scope {
  readonly store: BaseStore;
  readonly checkpointer: Checkpointer;
  readonly threads: Threads;
}

/** One user's share of the data. A half that is left out grants, or erases, nothing. */
export interface Share {
  /** The threads of this owner. */
  owner?: string;
  /** The items under this prefix. */
  namespace?: Namespace;
}

/** How many threads and items a call reached. */
export interface Counts {
  threads: number;
  items: number;
}

/** Options of `keep.sweep`. */
export interface SweepOptions {
  /** Most threads, and most items, to remove or trim. */
  limit?: number;
  /** Ends the sweep after its current batch. */
  signal?: AbortSignal;
}

/** What a sweep removed or trimmed. */
export interface SweepResult extends Counts {
  /** `false` if a limit or signal ended the sweep with work left. */
  done: boolean;
}

/** Counts of threads or of items by when they expire. Each is in exactly one. */
export interface ExpiryCounts {
  /** Past their expiry and not swept yet. */
  expired: number;
  withinHour: number;
  withinDay: number;
  withinWeek: number;
  withinMonth: number;
  later: number;
  never: number;
}

/** The size of the data. Totals include what has expired and is not swept yet. */
export interface Stats extends Counts {
  checkpoints: number;
  /** What Threadkeep's tables and indexes take on disk, as the database reports it. */
  bytes: number;
  expiry: { threads: ExpiryCounts; items: ExpiryCounts };
  /** The ten threads with the most stored content. `size` is in characters. */
  largestThreads: { id: string; checkpoints: number; size: number }[];
  /** The last sweep by any process. */
  lastSweep: (SweepResult & { at: Date }) | null;
}

/**
 * An open database.
 *
 * @example
 * await using keep = await open("agent.db", { config: "langgraph.json" });
 */
export interface Keep extends Scope, AsyncDisposable {
  /** A view that reaches only one user's threads and items. Cheap enough to make for each request. */
  scope(share: Share): Scope;
  /** Removes one user's threads and items. */
  erase(share: Share): Promise<Counts>;
  /** Removes what has expired, and trims threads as the policy says. */
  sweep(options?: SweepOptions): Promise<SweepResult>;
  /** Gives the configured TTL, counted from now, to the threads and items that were created without a policy. */
  applyTtl(options?: { dryRun?: boolean }): Promise<Counts>;
  /** Counts and sizes. It reads every thread and item row. */
  stats(): Promise<Stats>;
  /**
   * Streams everything that has not expired, or a selection, exactly as it is stored. Each thread is as it was at
   * one moment. It refreshes no TTL.
   *
   * @example
   * await target.restore(source.export({ owner: "alice", namespace: ["users", "alice"] }));
   */
  export(selection?: ExportSelection, options?: TransferOptions): AsyncGenerator<ExportRecord>;
  /**
   * Adds the threads and items of an export, each whole or not at all, with their own times and TTLs. What is already
   * there is left alone, so a restore that was stopped can be run again. An export that is cut off is `corrupt`.
   */
  restore(records: Iterable<unknown> | AsyncIterable<unknown>, options?: TransferOptions): Promise<RestoreResult>;
  /** Verifies that every checkpoint and item can be read, in time linear in what is stored. */
  check(options?: CheckOptions): Promise<CheckResult>;
  /** Waits for calls and sweeps under way, then releases the database. Later calls fail with `closed`. */
  close(): Promise<void>;
}
