const LONGEST_STEP_MS = 1000;

/**
 * A `clockOffset` that leaves out the time for which a busy machine holds this process up. Lifetimes of seconds would
 * not outlast that. An application needs nothing like it.
 */
export function steadyClock(): () => number {
  let offset = 0;
  let askedAt = Date.now();
  return () => {
    const now = Date.now();
    offset -= Math.max(0, now - askedAt - LONGEST_STEP_MS);
    askedAt = now;
    return offset;
  };
}
