import { ThreadkeepError } from "@threadkeep/core";

/** Counts the public calls under way, so that closing can wait for them and refuse new ones. */
export class Calls {
  #active = 0;
  #drained: Promise<void> | undefined;
  #onDrained: (() => void) | undefined;

  /** How many calls are under way. */
  get active(): number {
    return this.#active;
  }

  /** Runs one public call. `work` starts at once, so it can capture its arguments before the caller changes them. */
  async run<Value>(work: () => Promise<Value>): Promise<Value> {
    if (this.#drained) throw new ThreadkeepError("closed", "This database has been closed. Open it again to use it.");
    this.#active++;
    try {
      return await work();
    } finally {
      if (--this.#active === 0) this.#onDrained?.();
    }
  }

  /** Ends work that could take hours once `close` is waiting for it. */
  checkOpen(work: string): void {
    if (!this.#drained) return;
    throw new ThreadkeepError("closed", `The database was closed during ${work}. Run it again to finish.`);
  }

  /** Refuses new calls and resolves once those under way have ended. */
  close(): Promise<void> {
    this.#drained ??= new Promise((resolve) => {
      this.#onDrained = resolve;
      if (this.#active === 0) resolve();
    });
    return this.#drained;
  }
}
