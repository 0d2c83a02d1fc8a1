import type { ExportRecord, NewCheckpoint, PendingWrite, ThreadId, ValueTypes } from "@threadkeep/core";
import { invalidInput, type Policy } from "@threadkeep/core/internal";
import { CommitPlan, Survey, type Write } from "../threads/commit-plan.js";
import { slotName } from "../threads/entry.js";
import { ThreadMemory } from "../threads/memory.js";
import { Access, newThreadRow, threadName } from "../threads/thread-row.js";
import { captureCheckpoint, captureSettings, captureWrites } from "../threads/write-input.js";
import { EXPORT_FORMAT, toRecords } from "./records.js";
import type { StoredThread } from "./stored-thread.js";

const NO_POLICY = { ttlMs: null, strategy: "delete", expireFrom: "last_write" } as Policy["threads"];
const CALLER = { access: new Access("all"), run: undefined, settings: captureSettings({}) };

/**
 * Builds a thread in memory, as a checkpointer would store it, for `keep.restore` to commit whole.
 * It takes memory by what the thread will store, which is each piece once.
 *
 * @example
 * const draft = new ThreadDraft("chat-1");
 * draft.add({ values: { turns: ["hello"] } });
 * await keep.restore(asExport(draft.records({ createdAt, updatedAt })));
 */
export class ThreadDraft {
  readonly #memory: ThreadMemory;
  readonly #types: ValueTypes | undefined;
  readonly #stored: StoredThread;
  readonly #slots = new Set<string>();

  constructor(id: ThreadId, types?: ValueTypes) {
    const name = threadName(id);
    this.#memory = new ThreadMemory(name);
    this.#types = types;
    const row = { ...newThreadRow(name, NO_POLICY), created_at: 0, updated_at: 0, expires_at: null };
    this.#stored = { row, entries: [], packs: [] };
  }

  /** Adds the next checkpoint, with the writes that followed it. */
  add(input: NewCheckpoint, pending: readonly PendingWrite[] = []): void {
    const memory = this.#memory;
    const checkpoint = captureCheckpoint(input, { parentId: undefined, runMetadata: null }, memory, this.#types);
    const address = { namespace: checkpoint.namespace, checkpointId: checkpoint.id };
    const slot = slotName(checkpoint.namespace, checkpoint.id);
    if (this.#slots.has(slot)) throw invalidInput("A draft takes each checkpoint id once in a namespace.");
    const tasks = byTask(pending).map((task) => captureWrites({ ...address, ...task }, memory, this.#types));
    const caller = { ...CALLER, namespace: checkpoint.namespace };
    const writes: Write[] = [
      { ...caller, checkpoint, tasks: [] },
      { ...caller, tasks },
    ];
    const { row, entries, packs } = this.#stored;
    const plan = new CommitPlan(row.thread, row, true, memory.pieces(row.epoch), new Survey(), writes);
    for (const error of plan.refused.values()) throw error;
    plan.committed();
    this.#slots.add(slot);
    Object.assign(row, plan.after);
    for (const entry of plan.entries.values()) entries.push(entry);
    for (const pack of plan.packs) packs.push(pack);
  }

  /** The thread's records, with no owner and no TTL. */
  records(times: { createdAt: Date; updatedAt: Date }): ExportRecord[] {
    const row = { ...this.#stored.row, created_at: times.createdAt.getTime(), updated_at: times.updatedAt.getTime() };
    return [...toRecords({ ...this.#stored, row })];
  }
}

/** Puts the records of threads and items between the `start` and the `end` that `keep.restore` expects. */
export function asExport(records: readonly ExportRecord[]): ExportRecord[] {
  const count = (type: string) => records.filter((record) => record.type === type).length;
  return [
    { type: "start", format: EXPORT_FORMAT },
    ...records,
    { type: "end", threads: count("thread"), items: count("item") },
  ];
}

function byTask(pending: readonly PendingWrite[]): { taskId: string; taskPath: string; writes: PendingWrite[] }[] {
  const tasks: ReturnType<typeof byTask> = [];
  for (const write of pending) {
    const { taskId, taskPath } = write;
    const last = tasks.at(-1);
    if (last?.taskId === taskId && last.taskPath === taskPath) last.writes.push(write);
    else tasks.push({ taskId, taskPath, writes: [write] });
  }
  return tasks;
}
