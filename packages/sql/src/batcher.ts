import { setImmediate as nextTurn } from "node:timers/promises";
import { ThreadkeepError } from "@threadkeep/core";

interface Waiting<Input, Output> {
  readonly input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/** Options of a {@link Batcher}. */
export interface BatcherOptions<Input, Output> {
  /**
   * Handles inputs together, all or nothing, and resolves to one output for each.
   * If it fails, or resolves to `undefined` for several inputs, each half of them is tried apart.
   */
  run(inputs: Input[]): Promise<Output[] | undefined>;
  /** How many groups may be under way at once. */
  concurrency: number;
  /** An input's size in characters, so that a group stays small. */
  sizeOf?(input: Input): number;
}

/** Bounds how long one group holds its locks and, on SQLite, the event loop. */
const MAX_INPUTS = 256;
const MAX_SIZE = 4 * 1024 * 1024;
/** In a smaller group, a second trip costs more than the overlap saves. */
const STAGGERED_INPUTS = 16;

/** Gathers the calls that arrive together into one trip to the database. A bad call fails only its own caller. */
export class Batcher<Input, Output> {
  readonly #options: BatcherOptions<Input, Output>;
  readonly #queue: Waiting<Input, Output>[] = [];
  #running = 0;
  #scheduled = false;

  constructor(options: BatcherOptions<Input, Output>) {
    this.#options = options;
  }

  /** With `atOnce`, an input that finds nothing waiting or under way leaves without waiting for others. */
  submit(input: Input, atOnce = false): Promise<Output> {
    return new Promise((resolve, reject) => {
      const alone = this.#queue.push({ input, resolve, reject }) === 1 && this.#running === 0;
      if (atOnce && alone) void this.#dispatch();
      else this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#scheduled || this.#queue.length === 0 || this.#running >= this.#options.concurrency) return;
    this.#scheduled = true;
    setImmediate(() => {
      this.#scheduled = false;
      void this.#dispatch();
    });
  }

  async #dispatch(): Promise<void> {
    this.#running++;
    const group = this.#takeGroup();
    this.#schedule();
    await this.#run(group);
    this.#running--;
    this.#schedule();
  }

  #takeGroup(): Waiting<Input, Output>[] {
    let count = 0;
    let size = 0;
    for (const { input } of this.#queue) {
      size += this.#options.sizeOf?.(input) ?? 0;
      if (count === MAX_INPUTS || (size > MAX_SIZE && count > 0)) break;
      count++;
    }
    return this.#queue.splice(0, count);
  }

  async #run(group: Waiting<Input, Output>[]): Promise<void> {
    try {
      const outputs = await this.#options.run(group.map(({ input }) => input));
      if (outputs || group.length === 1) return await this.#answer(group, outputs ?? []);
    } catch (error) {
      // After `unavailable` the group may have been committed, so trying it again could apply it twice.
      if (group.length === 1 || (error instanceof ThreadkeepError && error.code === "unavailable")) {
        for (const waiting of group) waiting.reject(error);
        return;
      }
    }
    const half = group.length >> 1;
    await this.#run(group.slice(0, half));
    await this.#run(group.slice(half));
  }

  /**
   * Callers that are all answered together come back together, and then this process and the server only ever take
   * turns. Letting half of them go ahead keeps both at work.
   */
  async #answer(group: Waiting<Input, Output>[], outputs: Output[]): Promise<void> {
    const staggers = this.#options.concurrency > 1 && this.#running === 1 && group.length >= STAGGERED_INPUTS;
    for (const [index, waiting] of group.entries()) {
      if (staggers && index === group.length >> 1) {
        // One turn for the first half to come back, and one for it to leave.
        await nextTurn();
        if (this.#scheduled) await nextTurn();
      }
      waiting.resolve(outputs[index] as Output);
    }
  }
}
