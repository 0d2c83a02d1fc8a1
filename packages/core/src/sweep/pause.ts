/** Node fires a longer timer at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Waits for any length of time, or until `signal` aborts. Without `ref`, the wait lets the process exit. */
export function pause(ms: number, { signal, ref }: { signal: AbortSignal; ref: boolean }): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    let timer: NodeJS.Timeout;
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", end);
      resolve();
    };
    const wait = (left: number) => {
      timer =
        left > MAX_TIMER_MS ? setTimeout(wait, MAX_TIMER_MS, left - MAX_TIMER_MS) : setTimeout(end, Math.max(left, 0));
      if (!ref) timer.unref();
    };
    signal.addEventListener("abort", end);
    wait(ms);
  });
}
