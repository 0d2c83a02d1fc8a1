import type { ValueTypes } from "../codec/value-types.js";
import type { Filter } from "./store.js";
import type { ThreadId } from "./threads.js";

/** Names a checkpoint within a thread. */
export interface CheckpointAddress {
  /** A line of checkpoints of its own, as a subgraph has. Default `""`, the root. */
  namespace?: string;
  /** Default: the newest in the namespace. */
  checkpointId?: string;
}

/** Names a checkpoint. */
export interface CheckpointRef extends CheckpointAddress {
  threadId: ThreadId;
}

/** What a task produced after a checkpoint and before the next. */
export interface PendingWrite {
  taskId: string;
  taskPath: string;
  index: number;
  channel: string;
  value: unknown;
}

/** A thread's state at one step. */
export interface Checkpoint<Values = Record<string, unknown>> {
  threadId: string;
  namespace: string;
  id: string;
  parentId: string | null;
  values: Values;
  metadata: Record<string, unknown>;
  /** The runtime's own bookkeeping. */
  extra: unknown;
  /** Ordered by task path, task id and index. */
  writes: PendingWrite[];
}

/** A checkpoint to store. */
export interface NewCheckpoint {
  namespace?: string;
  /** Default: a random UUID. An id that is already there is replaced, in its place. */
  id?: string;
  /** In a run, the default is the checkpoint that the run last read or stored in the namespace. */
  parentId?: string | null;
  /** The state, by channel. Only what differs from the thread's stored content is written. */
  values: Record<string, unknown>;
  metadata?: Record<string, unknown>;
  extra?: unknown;
  /** Channels that are rebuilt from ancestors' writes. Trimming keeps what `channelHistory` needs for them. */
  replayed?: readonly string[];
  /**
   * Outside the root namespace: the root checkpoint that this one was made under, and is trimmed with.
   * A `lasting` namespace carries state from one run to the next, so it always keeps its newest checkpoints.
   */
  origin?: { rootId: string; lasting: boolean };
}

/** One task's writes to store. They may arrive before their checkpoint. */
export interface NewWrites {
  namespace?: string;
  checkpointId: string;
  taskId: string;
  taskPath?: string;
  /** `index` defaults to the position in this list. */
  writes: readonly { channel: string; value: unknown; index?: number }[];
  /** Whether these replace the task's earlier writes with the same index. By default the first write stays. */
  replace?: boolean;
}

/** What a writer says of itself and its thread. */
export interface RunOptions {
  /** Sets the thread's TTL: minutes, or `null` for never. */
  ttl?: number | null;
  /** Merged into the thread's metadata, and seen by the `filter` of `list`. Never part of checkpoint metadata. */
  metadata?: Record<string, unknown>;
}

/** Options of `checkpointer.put`. */
export interface PutCheckpointOptions extends RunOptions {
  /** Write only if this is the newest checkpoint of the namespace, or with `null` only if there is none. */
  ifLatest?: string | null;
  /** Writes to add to the parent, stored with this checkpoint or not at all. The thread must be there. */
  parentWrites?: readonly Omit<NewWrites, "namespace" | "checkpointId">[];
}

/** Options of `checkpointer.list`. */
export interface ListCheckpointsOptions {
  /** Left out: every thread, one after another, the most recently created first. */
  threadId?: ThreadId;
  /** Left out: every namespace. */
  namespace?: string;
  /** Only the checkpoint with this id. */
  checkpointId?: string;
  /** Only what was stored before this checkpoint. Where it names none, only smaller ids. */
  before?: string;
  /** Matches a checkpoint's metadata, laid over its run's. */
  filter?: Filter;
  limit?: number;
}

/** What rebuilds a channel: the value in the nearest ancestor that has one, then the writes since, oldest first. */
export interface ChannelHistory {
  seed?: unknown;
  writes: PendingWrite[];
}

/**
 * One turn on one thread. Its first `get` notes where the thread stands. From then on a write fails with `conflict`
 * if another run has written, or with `thread_deleted` if the thread is gone, and so does every later write.
 * Runs that start from a checkpoint other than the newest are forks, which do not conflict with each other.
 */
export interface Run {
  get<Values = Record<string, unknown>>(address?: CheckpointAddress): Promise<Checkpoint<Values> | null>;
  /** Stores a checkpoint and resolves to its id. */
  put(checkpoint: NewCheckpoint): Promise<string>;
  putWrites(writes: NewWrites): Promise<void>;
}

/**
 * Keeps the steps of conversation threads. Values are captured when a method is called, and a write resolves once
 * it is durable. "Newest" is always the order of commits, never of ids or clocks.
 *
 * @example
 * const run = keep.checkpointer.run("thread-1");
 * const last = await run.get<{ turns: string[] }>();
 * await run.put({ values: { turns: [...(last?.values.turns ?? []), "hello"] } });
 */
export interface Checkpointer {
  /** Starts a run, which guards against lost turns. Prefer it to `put` and `putWrites`. */
  run(threadId: ThreadId, options?: RunOptions): Run;
  /** A checkpoint with its pending writes, or `null`. */
  get<Values = Record<string, unknown>>(ref: CheckpointRef): Promise<Checkpoint<Values> | null>;
  /** Checkpoints, newest first, read a page at a time. */
  list<Values = Record<string, unknown>>(options?: ListCheckpointsOptions): AsyncGenerator<Checkpoint<Values>>;
  /** Stores a checkpoint outside any run, creating the thread if need be, and resolves to its id. */
  put(checkpoint: NewCheckpoint & { threadId: ThreadId }, options?: PutCheckpointOptions): Promise<string>;
  /** Stores a task's writes outside any run. */
  putWrites(writes: NewWrites & { threadId: ThreadId }, options?: RunOptions): Promise<void>;
  /** The history of each channel along a checkpoint's ancestors. */
  channelHistory(ref: CheckpointRef, channels: readonly string[]): Promise<Map<string, ChannelHistory>>;
  /** The same checkpointer, also keeping instances of the given classes. */
  withTypes(types: ValueTypes): Checkpointer;
}
