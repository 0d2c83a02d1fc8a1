import type { ExportRecord, ItemRecord, Keep, Problem, Thread } from "@threadkeep/core";
import { encode } from "@threadkeep/core/internal";
import { asExport } from "@threadkeep/sql";
import type { Head } from "./official-source.js";

/** What an import did. */
export interface Tally {
  threads: number;
  checkpoints: number;
  items: number;
  vectors: number;
  /** Already in the target, which has all that the source has. */
  skipped: { threads: number; items: number };
  /** What stayed behind, and why. */
  problems: Problem[];
}

/** A thread that is ready to commit. */
export interface ReadyThread {
  id: string;
  records: ExportRecord[];
  /** Whether the target, once it has the thread, gives back what the source holds. */
  readsBack(): Promise<boolean>;
}

/** What tells whether the source has more of a thread than the target. */
export interface SourceThread {
  head(): Promise<Head | undefined>;
  /** Asked where the target has the head, for writes and subgraphs go on without a new root checkpoint. */
  isAheadOf(target: Thread, head: Head): Promise<boolean>;
}

/** What one commit holds, unless a single thread is larger. Small threads share one, which spares a sync for each. */
const GROUP = { threads: 64, items: 256, characters: 4 * 1024 * 1024 };
/** The database's clock may be this far ahead of ours. */
const CLOCK_SKEW_MS = 60_000;

const MOVED_ON =
  "The source has steps that the target lacks, and the target's thread was left as it is. " +
  "To take the source's, delete the target's with `threadkeep threads delete` and import again.";
const ITEM_MOVED_ON =
  "The source has a newer value, and the target's was left. To take it, delete the item and import again.";
const NOT_VERIFIED = "It did not read back as the source has it, so it was removed from the target again.";

/** Commits threads and items to the target in groups, and reads each back. */
export class Importer {
  readonly tally: Tally = {
    threads: 0,
    checkpoints: 0,
    items: 0,
    vectors: 0,
    skipped: { threads: 0, items: 0 },
    problems: [],
  };
  readonly #threads: ReadyThread[] = [];
  readonly #items: ItemRecord[] = [];
  #size = 0;

  constructor(readonly target: Keep) {}

  /** Whether the target has a thread already. If so, it is counted as skipped, or reported if the source has more. */
  async skips(id: string, source: SourceThread): Promise<boolean> {
    const thread = await this.target.threads.get(id);
    if (!thread) return false;
    const head = await source.head();
    if (!head || (await this.#hasReached(thread, head, source))) this.tally.skipped.threads++;
    else this.tally.problems.push({ threadId: id, message: MOVED_ON });
    return true;
  }

  async addThread(thread: ReadyThread): Promise<void> {
    for (const record of thread.records) this.#size += "body" in record ? record.body.length : 0;
    if (this.#threads.push(thread) >= GROUP.threads || this.#size >= GROUP.characters) await this.flush();
  }

  async addItem(item: ItemRecord): Promise<void> {
    this.#size += item.value.length;
    if (this.#items.push(item) >= GROUP.items || this.#size >= GROUP.characters) await this.flush();
  }

  async flush(): Promise<void> {
    this.#size = 0;
    if (this.#threads.length > 0) await this.#commitThreads(this.#threads.splice(0));
    if (this.#items.length > 0) await this.#commitItems(this.#items.splice(0));
  }

  async #hasReached(thread: Thread, head: Head, source: SourceThread): Promise<boolean> {
    const { id: threadId, createdAt } = thread;
    const { checkpointer } = this.target;
    if (await checkpointer.get({ threadId, checkpointId: head.id })) return !(await source.isAheadOf(thread, head));
    // The target may have had it and trimmed it. Then it has nothing older, and its thread began before it.
    const older = await checkpointer.list({ threadId, namespace: "", before: head.id, limit: 1 }).next();
    return older.done === true && createdAt <= new Date(head.time ?? Number.NaN);
  }

  async #commitThreads(threads: ReadyThread[]): Promise<void> {
    const { tally, target } = this;
    const problems: Problem[] = [];
    const { skippedThreads } = await target.restore(asExport(threads.flatMap(({ records }) => records)), {
      onDamaged: (problem) => problems.push(problem),
    });
    // Something else has created these since they were looked for.
    problems.push(...skippedThreads.map((threadId) => ({ threadId, message: MOVED_ON })));
    const verify = async ({ id, records, readsBack }: ReadyThread) => {
      if (problems.some((problem) => "threadId" in problem && problem.threadId === id)) return;
      if (await readsBack().catch((error) => void messageAboutData(error))) {
        tally.threads++;
        tally.checkpoints += records.filter((record) => record.type === "entry" && record.part === 0).length;
      } else {
        await target.threads.delete(id);
        problems.push({ threadId: id, message: NOT_VERIFIED });
      }
    };
    await Promise.all(threads.map(verify));
    tally.problems.push(...problems);
  }

  async #commitItems(items: ItemRecord[]): Promise<void> {
    const { tally, target } = this;
    const report = ({ namespace, key }: ItemRecord, message: string) =>
      tally.problems.push({ namespace, key, message });
    const read = ({ namespace, key }: ItemRecord) => target.store.get(namespace, key, { refreshTtl: false });
    const fresh: ItemRecord[] = [];
    for (const [at, found] of (await Promise.allSettled(items.map(read))).entries()) {
      const item = items[at] as ItemRecord;
      if (found.status === "rejected") report(item, messageAboutData(found.reason));
      else if (!found.value) fresh.push(item);
      else if (found.value.updatedAt.getTime() >= item.updatedAt || encode(found.value.value) === item.value) {
        tally.skipped.items++;
      } else report(item, ITEM_MOVED_ON);
    }

    const problems: Problem[] = [];
    await target.restore(asExport(fresh.map((item) => ({ type: "item", ...item }))), {
      onDamaged: (problem) => problems.push(problem),
    });
    tally.problems.push(...problems);
    const refused = new Set(
      problems.map((problem) => "key" in problem && JSON.stringify([problem.namespace, problem.key])),
    );
    const verify = async (item: ItemRecord) => {
      if (refused.has(JSON.stringify([item.namespace, item.key]))) return;
      const stored = await read(item);
      const isSame = stored && encode(stored.value) === item.value && stored.updatedAt.getTime() === item.updatedAt;
      if (!(stored ? isSame : mayHaveExpired(item))) return void report(item, "The target has another value for it.");
      tally.items++;
      tally.vectors += item.embedding?.vectors.length ?? 0;
    };
    await Promise.all(fresh.map(verify));
  }
}

/** Whether something that was live in the source may rightly be missing from the target. */
export function mayHaveExpired({ expiresAt }: { expiresAt: number | null }): boolean {
  return expiresAt !== null && expiresAt < Date.now() + CLOCK_SKEW_MS;
}

/** The message of an error that concerns one thread or item. Any other ends the import, and is thrown on. */
export function messageAboutData(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (["undecodable", "invalid_input", "unsupported_value", "too_large", "corrupt"].includes(code)) return message;
  throw error;
}
