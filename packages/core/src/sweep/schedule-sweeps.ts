import type { SweepResult } from "../api/keep.js";
import type { OpenOptions } from "../api/options.js";
import { ThreadkeepError } from "../errors.js";
import type { Policy } from "../policy.js";
import { pause } from "./pause.js";

/** Which halves of the data a sweep covers. */
export interface SweepTargets {
  readonly threads: boolean;
  readonly items: boolean;
}

/** What {@link scheduleSweeps} runs, when, and who hears of it. */
export interface SweepSchedule extends Pick<OpenOptions, "onSweep" | "onError"> {
  readonly policy: Policy;
  readonly signal: AbortSignal;
  sweep(targets: SweepTargets): Promise<SweepResult>;
}

/** The first sweep comes this soon, because a process may live for less than one interval. */
const CATCH_UP_MS = 1000;
/** Each wait is cut by up to this share, so that replicas that started together drift apart. */
const JITTER = 0.1;

/**
 * Sweeps threads and items, each at its interval and one pass at a time, without keeping the process alive.
 * Never rejects. Resolves once `signal` has aborted and the pass under way has ended.
 */
export async function scheduleSweeps(schedule: SweepSchedule): Promise<void> {
  const { policy, signal } = schedule;
  const threadInterval = policy.threads.sweepIntervalMs;
  const itemInterval = policy.items.sweepIntervalMs;
  let now = performance.now();
  let shortening = 1 - Math.random() * JITTER;
  const after = (ms: number) => now + ms * shortening;
  let threadsDue = after(Math.min(threadInterval, CATCH_UP_MS));
  let itemsDue = itemInterval === null ? Infinity : after(Math.min(itemInterval, CATCH_UP_MS));

  while (true) {
    const due = Math.min(threadsDue, itemsDue);
    await pause(due - performance.now(), { signal, ref: false });
    if (signal.aborted) return;

    now = Math.max(due, performance.now());
    const targets = { threads: threadsDue <= now, items: itemsDue <= now };
    await runPass(schedule, targets);

    now = performance.now();
    shortening = 1 - Math.random() * JITTER;
    if (targets.threads) threadsDue = after(threadInterval);
    if (targets.items) itemsDue = after(itemInterval ?? Infinity);
  }
}

async function runPass({ sweep, onSweep, onError = warn }: SweepSchedule, targets: SweepTargets): Promise<void> {
  const report = (error: ThreadkeepError) => notify(onError, error, () => warn(error));
  try {
    notify(onSweep, await sweep(targets), (cause) =>
      report(new ThreadkeepError("invalid_input", "The onSweep callback threw. See this error's cause.", { cause })),
    );
  } catch (cause) {
    const message = "A background sweep failed, and will be tried again at its next interval.";
    report(cause instanceof ThreadkeepError ? cause : new ThreadkeepError("unavailable", message, { cause }));
  }
}

/** A callback is not awaited, since it may itself wait for `close()`. It can neither throw nor reject into the process. */
function notify<Value>(
  callback: ((value: Value) => void) | undefined,
  value: Value,
  onFailure: (cause: unknown) => void,
) {
  (async () => callback?.(value))().catch(onFailure);
}

function warn(error: ThreadkeepError): void {
  process.emitWarning(error);
}
