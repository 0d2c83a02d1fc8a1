/** After this long the next in line goes ahead, so work that hangs, or waits for a later turn, blocks nobody. */
const MAX_TURN_MS = 1000;

/** Lets work on one key take turns within this process. It only spares retries: nothing may rely on it. */
export class Turns {
  readonly #last = new Map<string, Promise<void>>();

  async take<Value>(key: string, work: () => Promise<Value>): Promise<Value> {
    const before = this.#last.get(key);
    let end = () => {};
    const turn = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#last.set(key, turn);
    await before;
    const timer = setTimeout(end, MAX_TURN_MS);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      end();
      if (this.#last.get(key) === turn) this.#last.delete(key);
    }
  }
}
