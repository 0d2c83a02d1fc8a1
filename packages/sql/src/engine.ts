import type {
  BaseStore,
  Checkpointer,
  ExpiryCounts,
  ItemRecord,
  Namespace,
  Problem,
  Stats,
  Threads,
} from "@threadkeep/core";
import type { Policy } from "@threadkeep/core/internal";
import type { Calls } from "./calls.js";
import type { Database } from "./database/database.js";

/** What the thread and store engines are built on. */
export interface Context {
  readonly db: Database;
  readonly policy: Policy;
  readonly calls: Calls;
  readonly cacheBytes: number;
}

/** What a view reaches: everything, nothing, or one owner's or prefix's share. */
export type Reach<Share> = "all" | "none" | { readonly only: Share };

/** The upkeep that threads and items both need. The caller counts these as calls and reclaims the space. */
export interface Upkeep<Share> {
  /** Removes or trims one bounded batch of at most `limit`. `more` says that another batch may find work. */
  sweepBatch(limit: number): Promise<{ count: number; more: boolean }>;
  /**
   * Removes all of a share, in bounded batches, and resolves to the number removed. It does not stop for `close`:
   * nothing else would finish it, and it is bounded by one user's data.
   */
  erase(share: Share): Promise<number>;
  /** Gives the policy's TTL to what was created under none, in bounded batches, and resolves to the number. */
  applyTtl(dryRun: boolean): Promise<number>;
  expiryCounts(): Promise<ExpiryCounts>;
}

/** Threads and their checkpoints. */
export interface ThreadEngine extends Upkeep<string> {
  view(reach: Reach<string>): { checkpointer: Checkpointer; threads: Threads };
  /** Does work after this instance's earlier calls on some threads, and before its later ones. */
  inTurn<Value>(ids: readonly string[], work: () => Promise<Value>): Promise<Value>;
  sizes(): Promise<Pick<Stats, "checkpoints" | "largestThreads">>;
}

/** Store items. */
export interface StoreEngine extends Upkeep<Namespace> {
  view(reach: Reach<Namespace>): BaseStore;
  /** The live items under a prefix, or all of them, exactly as stored and a page at a time. It refreshes nothing. */
  exportItems(prefix: Namespace | undefined, onDamaged: (problem: Problem) => void): AsyncIterable<ItemRecord>;
  /** Writes exported items, all or nothing. It skips live ones, applies no default TTL and calls no embedder. */
  restoreItems(records: readonly ItemRecord[]): Promise<{ written: number; skipped: number }>;
}
