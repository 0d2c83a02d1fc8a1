import { setTimeout } from "node:timers/promises";

/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Waits for any length of time, or until `signal` aborts. Without `ref`, the wait lets the process exit. */
export async function pause(ms: number, options: { signal: AbortSignal; ref: boolean }): Promise<void> {
  let left = ms;
  do {
    // It rejects only on abort.
    await setTimeout(Math.min(Math.max(left, 0), MAX_TIMER_MS), undefined, options).catch(() => {});
    left -= MAX_TIMER_MS;
  } while (left > 0 && !options.signal.aborted);
}
