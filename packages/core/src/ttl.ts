import { invalidInput } from "./input.js";
import { LIMITS } from "./limits.js";

const MINUTE_MS = 60_000;

/** Whole milliseconds, rounded up so that nothing expires early. */
export function minutesToMs(minutes: number): number {
  return Math.ceil(minutes * MINUTE_MS);
}

/** Turns a caller's TTL into milliseconds. `null` (never) and `undefined` (not given) pass through. */
export function checkTtl(minutes: unknown, what = "ttl"): number | null | undefined {
  if (minutes === undefined || minutes === null) return minutes;
  if (typeof minutes !== "number" || !(minutes > 0 && minutes <= LIMITS.ttlMinutes)) {
    throw invalidInput(`${what} must be minutes above 0 and at most ${LIMITS.ttlMinutes}, or null for never.`);
  }
  return minutesToMs(minutes);
}

/** The most that {@link expirySlackMs} allows. */
export const MAX_EXPIRY_SLACK_MS = MINUTE_MS;

/** How late an expiry may be set, so that the next refreshes need no write: 1% of the TTL, at most a minute. */
export function expirySlackMs(ttlMs: number): number {
  return Math.min(Math.floor(ttlMs / 100), MAX_EXPIRY_SLACK_MS);
}
