import { HttpError } from "../http/errors.js";

/** The threads that this process is writing. Between processes, the checkpointer's own `conflict` does this job. */
export class ActiveRuns {
  readonly #byThread = new Map<string, { cancel: AbortController; done: Promise<unknown> }>();
  #cancelled = false;

  has(threadId: string): boolean {
    return this.#byThread.has(threadId);
  }

  /** Does `work` as the thread's only writer, or fails with `conflict`. */
  async hold<Result>(threadId: string, work: (cancel: AbortController) => Promise<Result>): Promise<Result> {
    if (this.has(threadId)) throw new HttpError("conflict", "The thread is busy with a run. Try again when it ends.");
    const cancel = new AbortController();
    if (this.#cancelled) cancel.abort();
    const done = work(cancel).finally(() => this.#byThread.delete(threadId));
    this.#byThread.set(threadId, { cancel, done });
    return done;
  }

  /** Cancels the runs under way, and any that a request still being read goes on to start. */
  cancelAll(): void {
    this.#cancelled = true;
    for (const { cancel } of this.#byThread.values()) cancel.abort();
  }

  /** Resolves once no run is left. */
  async idle(): Promise<void> {
    while (this.#byThread.size > 0) await Promise.allSettled([...this.#byThread.values()].map((run) => run.done));
  }
}
