import { ThreadkeepError } from "@threadkeep/core";
import { Batcher } from "../batcher.js";
import type { Statement } from "../database/statement.js";
import { compareKeys } from "../keys.js";
import { CommitPlan, endsRun, Survey, type Write } from "./commit-plan.js";
import { slotName } from "./entry.js";
import type { ThreadMemory } from "./memory.js";
import type { ThreadParts } from "./parts.js";
import { stateOf, withinEpoch } from "./reader.js";
import { purgeExpired } from "./remove.js";
import { Access, type NewThreadRow, newThreadRow, type ThreadState } from "./thread-row.js";

/** A write, and the caller to answer. */
export interface Waiting {
  write: Write;
  memory: ThreadMemory;
  resolve(): void;
  reject(error: unknown): void;
}

interface Commit {
  thread: Buffer;
  plan: CommitPlan;
  base: { before: ThreadState } | { created: NewThreadRow };
}

/** Each failed attempt means that another writer succeeded, so only a crowd on one thread could use these up. */
const ATTEMPTS = 200;
const UNRESTRICTED = new Access("all");

/**
 * Commits writes, those of many threads to a transaction.
 * A commit is planned against the remembered state of its thread, and planned again if the database has another.
 */
export class Writer {
  readonly #parts: ThreadParts;
  readonly #batcher: Batcher<Commit, true | undefined>;

  constructor(parts: ThreadParts) {
    this.#parts = parts;
    this.#batcher = new Batcher({
      run: async (commits) => ((await parts.db.batch(this.#statements(commits))) ? commits.map(() => true) : undefined),
      concurrency: parts.db.writers,
      sizeOf: ({ plan }) => plan.packs.reduce((size, pack) => size + pack.body.length, 0),
    });
  }

  /** Commits some writes to one thread and answers their callers. A thread must have one commit under way at a time. */
  async settle(group: Waiting[], atOnce: boolean): Promise<void> {
    const { memory } = group.at(-1) as Waiting;
    const writes = group.map(({ write }) => write);
    let refused: ReadonlyMap<Write, unknown>;
    try {
      refused = await this.#commit(memory, writes, atOnce);
      this.#parts.memories.keep(memory);
    } catch (error) {
      memory.state = undefined;
      refused = new Map(writes.map((write) => [write, error]));
    }
    for (const { write, resolve, reject } of group) {
      const error = refused.get(write);
      if (write.run && endsRun(error)) write.run.failure ??= error;
      // A run fails with one error object, so that a runtime does not report its parallel tasks as many failures.
      if (refused.has(write)) reject(write.run?.failure ?? error);
      else resolve();
    }
  }

  /** Resolves to the writes that were refused, with the reason for each. */
  async #commit(memory: ThreadMemory, writes: Write[], atOnce: boolean): Promise<ReadonlyMap<Write, unknown>> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const fromMemory = attempt === 0 && this.#knowsEnough(memory, writes);
      const { state, survey } = fromMemory
        ? { state: memory.state ?? null, survey: new Survey() }
        : await withinEpoch(() => this.#survey(memory, writes, attempt > 0));
      const commit = this.#plan(memory, state, survey, writes);
      const { plan } = commit;
      // What is remembered may be stale, so it is no ground for a refusal.
      if (fromMemory && plan.refused.size > 0) continue;
      if (plan.accepted.length === 0) return plan.refused;
      if (await this.#batcher.submit(commit, atOnce)) {
        plan.committed();
        memory.state = plan.after;
        memory.counted ||= state === null;
        return plan.refused;
      }
    }
    throw new ThreadkeepError("unavailable", "Too many writers are competing for this thread. Try again.");
  }

  #knowsEnough(memory: ThreadMemory, writes: Write[]): boolean {
    const { state } = memory;
    if (!state) return state === null;
    const { checkpoints } = memory.pieces(state.epoch);
    return writes.every((write) => {
      if (!write.checkpoint) return true;
      const { namespace, parentId } = write.checkpoint;
      if (write.ifLatest !== undefined) return false;
      if (parentId === null) return checkpoints.size > 0 || state.checkpoint_count === 0;
      return checkpoints.has(slotName(namespace, parentId));
    });
  }

  /** Reads the thread, and the parents' pieces so that they are not stored again. The commit's guard covers it all. */
  async #survey(
    memory: ThreadMemory,
    writes: Write[],
    mayReplace: boolean,
  ): Promise<{ state: ThreadState | null; survey: Survey }> {
    const { db, reads, reader } = this.#parts;
    const survey = new Survey();
    const [row] = await db.query(reads.thread({ thread: memory.name.key }));
    if (row && !row.live) await purgeExpired(this.#parts, [memory.name.key]);
    if (!row?.live) return { state: null, survey };
    const state = stateOf(row);
    const find = (namespace: string, id?: string) => reader.find(memory, UNRESTRICTED, namespace, id);
    const coming = new Set<string>();
    for (const write of writes) {
      if (!write.checkpoint || !write.access.allows(state)) continue;
      const { namespace, id, parentId, replayed } = write.checkpoint;
      if (write.ifLatest !== undefined)
        survey.newest.set(namespace, (await find(namespace))?.slot.checkpoint?.id ?? null);
      const stored = mayReplace ? (await find(namespace, id))?.slot : undefined;
      if (stored?.checkpoint) survey.stored.set(slotName(namespace, id), stored.seq);
      const { checkpoints } = memory.pieces(state.epoch);
      const parentName = parentId === null ? undefined : slotName(namespace, parentId);
      if (parentName ? !checkpoints.has(parentName) && !coming.has(parentName) : checkpoints.size === 0) {
        const parent = await (parentId === null ? find("") : find(namespace, parentId));
        if (parent?.slot.checkpoint) await reader.load(memory, parent, parent.slot.checkpoint);
        else if (parentName && write.run && replayed.some((channel) => !parent?.slot.trimmed?.has(channel))) {
          survey.orphans.add(write);
        }
      }
      coming.add(slotName(namespace, id));
    }
    return { state, survey };
  }

  #plan(memory: ThreadMemory, state: ThreadState | null, survey: Survey, writes: Write[]): Commit {
    const thread = memory.name.key;
    if (state) {
      const plan = new CommitPlan(thread, state, true, memory.pieces(state.epoch), survey, writes);
      return { thread, plan, base: { before: state } };
    }
    const empty = newThreadRow(memory.name, this.#parts.policy.threads);
    const plan = new CommitPlan(thread, stateOf(empty), false, memory.pieces(empty.epoch), survey, writes);
    return { thread, plan, base: { created: { ...empty, ...plan.after, ...plan.accepted[0]?.access.ownerColumns } } };
  }

  #statements(commits: Commit[]): Statement[] {
    const { writes } = this.#parts;
    // Threads are locked in one order everywhere, which rules out deadlocks between commits.
    const ordered = commits.toSorted((a, b) => compareKeys(a.thread, b.thread));
    return [
      ...ordered.flatMap(({ thread, plan, base }) =>
        "before" in base ? writes.advance({ thread, before: base.before, after: plan.after }) : [],
      ),
      ...writes.insertThreads(ordered.flatMap(({ base }) => ("created" in base ? base.created : []))),
      ...ordered.flatMap(({ thread, plan }) => plan.replaced.map((slot) => writes.deleteCheckpoint({ thread, slot }))),
      ...writes.insertEntries(ordered.flatMap(({ plan }) => [...plan.entries.values()])),
      ...writes.insertPacks(ordered.flatMap(({ plan }) => plan.packs)),
    ];
  }
}
