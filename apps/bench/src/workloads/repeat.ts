import type { Trial } from "../harness/scenario.js";

/** Long enough to average out a timer's and a disk's jitter. */
const BUDGET_MS = 250;

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Runs `work` for each index below `count`, shared among callers that each wait for their last call. */
export async function repeat(count: number, work: (index: number) => Promise<unknown>, callers = 1): Promise<void> {
  let next = 0;
  await Promise.all(
    range(callers).map(async () => {
      while (next < count) await work(next++);
    }),
  );
}

/** The mean milliseconds of a call, over `count` calls. With many callers it is the inverse of the throughput. */
export async function timeEach(
  trial: Trial,
  count: number,
  work: (index: number) => Promise<unknown>,
  callers = 1,
): Promise<number> {
  return (await trial.time(() => repeat(count, work, callers))) / count;
}

let asked = 0;

/**
 * The mean milliseconds of a read that may take microseconds or seconds, repeated for a fixed time.
 * `ask` gets a new number at every call, to vary its question by. The answers are checked afterwards.
 */
export async function timeReads<Answer>(
  trial: Trial,
  ask: (call: number) => Promise<Answer>,
  check: (answer: Answer, call: number) => void,
): Promise<number> {
  const answers = new Map<number, Answer>();
  const ms = await trial.time(async () => {
    const end = performance.now() + trial.size(BUDGET_MS, 0);
    do {
      const call = asked++;
      answers.set(call, await ask(call));
    } while (performance.now() < end);
  });
  answers.forEach(check);
  return ms / answers.size;
}
