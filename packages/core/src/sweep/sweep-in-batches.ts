import { pause } from "./pause.js";

/** Removes one batch of at most `limit`. `more` says that another batch may find work. */
export type SweepBatch = (limit: number) => Promise<{ count: number; more: boolean }>;

/** What bounds one pass. */
export interface PassOptions {
  readonly limit: number;
  /** Ends the pass after its current batch. */
  readonly signal: AbortSignal;
  /** A background pass lets the process exit between batches. */
  readonly background: boolean;
  /** Whether this process has other calls under way. */
  isBusy?(): boolean;
}

const MIN_BATCH = 8;
const MAX_BATCH = 1024;
/** How long a batch may work beyond its fixed cost. A live call waits behind one batch, so this is under a chat turn. */
const WORK_MS = 2;
/** Rest for each millisecond of a batch, which leaves most of the database's time to live calls from any process. */
const REST_FACTOR = 2;
/** How long a batch waits for a gap between live calls. Bounded, so that a process that is never idle still sweeps. */
const GIVE_WAY_MS = 25;

/** Rests after a piece of a pass's work that took this long. Once the pass is aborted, it does not wait. */
export async function restAfter(tookMs: number, { signal, background, isBusy }: PassOptions): Promise<void> {
  const options = { signal, ref: !background };
  await pause(tookMs * REST_FACTOR, options);
  // A turn is several commits in a row, and would otherwise wait behind a batch at each of them.
  const end = performance.now() + GIVE_WAY_MS;
  while (isBusy?.() && !signal.aborted && performance.now() < end) await pause(1, options);
}

/** Repeats `batch` until nothing is left, sizing each batch by how long the last one took and resting in between. */
export async function sweepInBatches(batch: SweepBatch, pass: PassOptions): Promise<{ count: number; done: boolean }> {
  const { limit, signal } = pass;
  let count = 0;
  let size = MIN_BATCH;
  // The quickest batch stands for the cost of round trips and a commit, which smaller batches would not lower.
  let fixedMs = Infinity;
  while (count < limit && !signal.aborted) {
    const start = performance.now();
    const result = await batch(Math.min(size, limit - count));
    count += result.count;
    if (!result.more) return { count, done: true };

    const tookMs = performance.now() - start;
    fixedMs = Math.min(fixedMs, tookMs);
    const growth = Math.min((fixedMs + Math.max(fixedMs, WORK_MS)) / tookMs, 2);
    size = Math.min(Math.max(Math.round(size * Math.max(growth, 0.5)), MIN_BATCH), MAX_BATCH);
    if (count < limit) await restAfter(tookMs, pass);
  }
  return { count, done: false };
}
