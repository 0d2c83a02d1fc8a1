import { setImmediate as nextTurn } from "node:timers/promises";
import type { Write } from "./commit-plan.js";
import type { ThreadMemory } from "./memory.js";
import type { Waiting, Writer } from "./writer.js";

/** A change to a thread, such as a delete, and the writes that were called between it and the next change. */
export interface Queue {
  readonly waiting: Waiting[];
  /** Resolves once the change has ended. Writes to an idle thread follow none. */
  changed?: Promise<unknown>;
  /** Resolves once the writes have ended too. */
  drained?: Promise<void>;
  /** Tells a change that is in no hurry that a call is waiting for it. */
  hurry?: () => void;
  /** While a later change waits for this queue, the time until which the runs in it may add to it. Otherwise 0. */
  lingersUntil: number;
}

/** How long a call waits for chained writes, so that a run that writes without pause cannot hold it up for good. */
const PATIENCE_MS = 1000;

const nothing = async (): Promise<void> => {};

/**
 * Makes one instance's calls on a thread take effect in the order they were made. Only the writes that a run chains
 * behind one under way go ahead: a runtime reports an interrupt or a failure before they are stored, and its caller
 * acts on that at once. `owner` is always that of the caller's scope.
 */
export class CallOrder {
  readonly #writer: Writer;
  readonly #isOnServer: boolean;
  /** The newest queue of each thread that is in use. */
  readonly #queues = new Map<string, Queue>();
  readonly #erasures = new Map<string | null, Promise<unknown>>();
  /** The threads in use that have had a call since the last `erase`. */
  readonly #calledSinceErase = new Set<string>();
  /** Resolves once the calls before the last `erase` have ended. */
  #beforeErase: Promise<void> | undefined;

  constructor(writer: Writer, isOnServer: boolean) {
    this.#writer = writer;
    this.#isOnServer = isOnServer;
  }

  /** Stores a write, in one commit with those that wait beside it. */
  write(memory: ThreadMemory, write: Write): Promise<void> {
    return new Promise((resolve, reject) => {
      const { id } = memory.name;
      const { run } = write;
      const lingers = run?.queue?.lingersUntil && performance.now() < run.queue.lingersUntil;
      const found = lingers ? run.queue : this.#waitAt(id, write.access.owner);
      const queue: Queue = found ?? { waiting: [], lingersUntil: 0 };
      queue.waiting.push({ write, memory, resolve, reject });
      this.#calledSinceErase.add(id);
      if (run) run.queue = queue;
      if (found) return;
      // A task's writes wait for the checkpoint that follows them. With nothing to wait for and nobody to share a
      // commit with, a server can work while the runtime does.
      const atOnce = write.checkpoint !== undefined && this.#queues.size === 0 && this.#isOnServer;
      this.#queues.set(id, queue);
      queue.drained = this.#drain(id, queue, atOnce);
    });
  }

  /** Waits for what has been called on a thread so far, and for the writes chained behind it. */
  async caughtUp(id: string, owner: string | null): Promise<void> {
    let queue = this.#waitAt(id, owner);
    if (!queue) return;
    await queue.changed;
    let timer: NodeJS.Timeout | undefined;
    const timeIsUp = new Promise<true>((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS, true);
    });
    while (queue && !(await Promise.race([timeIsUp, queue.drained]))) {
      // A change that was called later is none of this call's concern.
      if (this.#queues.get(id)?.changed) break;
      await nextTurn();
      queue = this.#queues.get(id);
    }
    clearTimeout(timer);
  }

  /** Does work after the earlier calls on some threads and before the later ones. */
  change<Value>(ids: readonly string[], owner: string | null, work: () => Promise<Value>): Promise<Value> {
    for (const id of ids) this.#calledSinceErase.add(id);
    return this.#enqueue(ids, owner, work);
  }

  /** Unless hurried, the work also awaits `due`. */
  #enqueue<Value>(
    ids: readonly string[],
    owner: string | null,
    work: () => Promise<Value>,
    due?: Promise<unknown>,
  ): Promise<Value> {
    const earlier = ids.flatMap((id) => this.#queues.get(id) ?? []);
    for (const queue of earlier) queue.lingersUntil = performance.now() + PATIENCE_MS;
    const ready = Promise.allSettled([this.#erasures.get(owner), ...earlier.map(({ drained }) => drained)]);
    let hurry = () => {};
    const hurried = new Promise<void>((resolve) => {
      hurry = resolve;
    });
    const result = Promise.race([due, hurried]).then(async () => {
      for (const queue of earlier.splice(0)) queue.hurry?.();
      await ready;
      return work();
    });
    const changed = Promise.allSettled([ready, result]);
    for (const id of new Set(ids)) {
      const queue: Queue = { waiting: [], changed, hurry, lingersUntil: 0 };
      this.#queues.set(id, queue);
      queue.drained = changed.then(() => this.#drain(id, queue, false));
    }
    return result;
  }

  /**
   * Changes threads one by one, until one fails. The list may be long, so a thread that a call waits for goes ahead,
   * and `erase` does not wait for it.
   */
  async changeEach<Value>(
    ids: readonly string[],
    owner: string | null,
    work: (id: string) => Promise<Value>,
  ): Promise<Value[]> {
    let due: Promise<unknown> | undefined;
    const results = ids.map((id) => {
      const result = this.#enqueue([id], owner, () => work(id), due);
      due = Promise.all([due, result]);
      return result;
    });
    await Promise.allSettled([due, ...results]);
    return Promise.all(results);
  }

  /** Does work on an owner's threads. Which they are is not known, so it follows all calls, and holds up the owner's. */
  erase<Value>(owner: string, work: () => Promise<Value>): Promise<Value> {
    const called = Array.from(this.#calledSinceErase, (id) => this.#enqueue([id], null, nothing));
    this.#calledSinceErase.clear();
    this.#beforeErase = Promise.all([this.#beforeErase, ...called]).then(nothing);
    const result = Promise.allSettled([this.#erasures.get(owner), this.#beforeErase]).then(work);
    this.#erasures.set(owner, result);
    return result.finally(() => {
      if (this.#erasures.get(owner) === result) this.#erasures.delete(owner);
    });
  }

  /** The queue in which a read or write has to wait, if any. */
  #waitAt(id: string, owner: string | null): Queue | undefined {
    if (this.#erasures.size > 0 && this.#erasures.has(owner)) void this.change([id], owner, nothing);
    const queue = this.#queues.get(id);
    queue?.hurry?.();
    return queue;
  }

  async #drain(id: string, queue: Queue, firstAtOnce: boolean): Promise<void> {
    for (let atOnce = firstAtOnce; queue.waiting.length > 0; atOnce = false) {
      // A runtime's next checkpoint comes a few microtasks after the last one resolves; it should join this commit.
      if (!atOnce) await nextTurn();
      await this.#writer.settle(queue.waiting.splice(0), atOnce);
      if (queue.lingersUntil > 0) await nextTurn();
    }
    queue.lingersUntil = 0;
    if (this.#queues.get(id) !== queue) return;
    this.#queues.delete(id);
    this.#calledSinceErase.delete(id);
  }
}
