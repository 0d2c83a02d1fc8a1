import { randomInt } from "node:crypto";
import { LIMITS, type Thread, ThreadkeepError } from "@threadkeep/core";
import { checkThreadId, decode, encode, expirySlackMs, type Policy, parseTree } from "@threadkeep/core/internal";
import type { Reach } from "../engine.js";
import { keyOf, nextOrdinal } from "../keys.js";
import type { Tables } from "../schema/tables.js";

/** A thread's row. */
export type ThreadRow = Tables["threads"];

/** The columns that every write changes. */
export const PROGRESS_COLUMNS = [
  "stamp",
  "revision",
  "turn_revision",
  "run_start",
  "head_seq",
  "next_seq",
  "next_piece",
  "piece_size",
  "entry_count",
  "checkpoint_count",
] as const;

/** The columns that a reader or writer of checkpoints needs, apart from the metadata. */
export const STATE_COLUMNS = [
  ...PROGRESS_COLUMNS,
  "owner_key",
  "incarnation",
  "epoch",
  "ttl",
  "fixed_expiry",
  "at_most",
] as const;

/** What a write is planned against. */
export type ThreadState = Pick<ThreadRow, (typeof STATE_COLUMNS)[number] | "metadata">;

/** A row to insert. Its times come from the database. */
export type NewThreadRow = Omit<ThreadRow, "created_at" | "updated_at" | "expires_at">;

/** `at_most` for a thread that has grown since a sweep last looked. */
export const UNCOUNTED = 2 ** 31 - 1;

/** A thread's id in each form that is needed. */
export interface ThreadName {
  readonly id: string;
  readonly key: Buffer;
}

export function threadName(id: unknown): ThreadName {
  const checked = checkThreadId(id);
  return { id: checked, key: keyOf(checked) };
}

/** A value for `stamp`, `epoch` or `incarnation`. */
export function newToken(): number {
  return randomInt(2 ** 48 - 1);
}

/** Whose threads a view reaches. */
export class Access {
  /** The owner of the threads that the view creates. */
  readonly owner: string | null;
  readonly #reach: Reach<string>;
  #ownerKey: Buffer | undefined;

  constructor(reach: Reach<string>) {
    this.#reach = reach;
    this.owner = typeof reach === "object" ? reach.only : null;
  }

  get ownerKey(): Buffer | null {
    if (this.owner !== null) this.#ownerKey ??= keyOf(this.owner);
    return this.#ownerKey ?? null;
  }

  /** The owner's columns of a thread that the view creates. */
  get ownerColumns(): Pick<ThreadRow, "owner" | "owner_key"> {
    return { owner: this.owner === null ? null : JSON.stringify(this.owner), owner_key: this.ownerKey };
  }

  get reachesNothing(): boolean {
    return this.#reach === "none";
  }

  /** Whether the view may use a thread, or with `null` create one. */
  allows(thread: Pick<ThreadRow, "owner_key"> | null): boolean {
    if (this.owner === null) return this.#reach === "all";
    return thread === null || thread.owner_key?.equals(this.ownerKey as Buffer) === true;
  }

  check(thread: Pick<ThreadRow, "owner_key"> | null): void {
    if (this.allows(thread)) return;
    throw new ThreadkeepError("forbidden", "This thread is outside the scope. Use a thread of the scope's owner.");
  }
}

/** What a thread stores of the policy, so that every process obeys it whatever its own config. */
export function policyColumns(policy: Policy["threads"]): Pick<ThreadRow, "ttl" | "keep_latest" | "fixed_expiry"> {
  return {
    ttl: policy.ttlMs,
    keep_latest: Number(policy.strategy === "keep_latest"),
    fixed_expiry: Number(policy.expireFrom === "creation"),
  };
}

/** The row of an empty thread with no owner, under the policy. */
export function newThreadRow(name: ThreadName, policy: Policy["threads"]): NewThreadRow {
  return {
    thread: name.key,
    id: JSON.stringify(name.id),
    owner: null,
    owner_key: null,
    metadata: encode({}),
    ordinal: nextOrdinal(),
    ...policyColumns(policy),
    incarnation: newToken(),
    epoch: newToken(),
    stamp: newToken(),
    revision: 0,
    turn_revision: 0,
    run_start: 0,
    head_seq: 0,
    next_seq: 1,
    next_piece: 1,
    piece_size: 0,
    entry_count: 0,
    checkpoint_count: 0,
    at_most: 0,
  };
}

/** The characters that a row adds to a statement. */
export function rowLength(row: Pick<ThreadRow, "id" | "metadata" | "owner">): number {
  return row.id.length + row.metadata.length + (row.owner?.length ?? 0);
}

/** Milliseconds from now until a timer that is started now ends, or `null` for never. */
export function lifetimeOf(thread: Pick<ThreadRow, "ttl" | "fixed_expiry">): number | null {
  if (!thread.ttl) return null;
  return thread.fixed_expiry ? thread.ttl : thread.ttl + expirySlackMs(thread.ttl);
}

/** Encoded metadata with the keys of `patch` laid over it. */
export function mergeMetadata(stored: string, patch: object): string {
  const merged = encode({ ...(decode(stored) as object), ...patch }, "metadata");
  if (merged.length <= LIMITS.metadataSize) return merged;
  throw new ThreadkeepError("too_large", "A thread's metadata is limited to 1 MiB. Keep larger data in the store.");
}

/** The columns of {@link toThread}. */
export const PUBLIC_COLUMNS = ["id", "owner", "metadata", "created_at", "updated_at", "expires_at"] as const;

export function toThread(row: Pick<ThreadRow, (typeof PUBLIC_COLUMNS)[number]>): Thread {
  return {
    id: parseTree(row.id) as string,
    owner: row.owner === null ? null : (parseTree(row.owner) as string),
    metadata: decode(row.metadata) as Record<string, unknown>,
    createdAt: new Date(row.created_at),
    updatedAt: new Date(row.updated_at),
    expiresAt: row.expires_at === null ? null : new Date(row.expires_at),
  };
}

export function conflict(problem: string): ThreadkeepError {
  return new ThreadkeepError("conflict", `${problem} Read the thread again, then retry.`);
}
