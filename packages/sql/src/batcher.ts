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

/** Gathers the calls that arrive together into one trip to the database. A bad call fails only its own caller. */
export class Batcher<Input, Output> {
  readonly #options: BatcherOptions<Input, Output>;
  readonly #queue: Waiting<Input, Output>[] = [];
  #running = 0;
  #scheduled = false;

  constructor(options: BatcherOptions<Input, Output>) {
    this.#options = options;
  }

  submit(input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ input, resolve, reject });
      this.#schedule();
    });
  }

  #schedule(): void {
    if (this.#scheduled || this.#queue.length === 0 || this.#running >= this.#options.concurrency) return;
    this.#scheduled = true;
    setImmediate(async () => {
      this.#scheduled = false;
      this.#running++;
      const group = this.#takeGroup();
      this.#schedule();
      await this.#run(group);
      this.#running--;
      this.#schedule();
    });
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
      if (outputs || group.length === 1) {
        for (const [index, waiting] of group.entries()) waiting.resolve(outputs?.[index] as Output);
        return;
      }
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
}
