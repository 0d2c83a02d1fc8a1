import { ThreadkeepError } from "./errors.js";
import { LIMITS } from "./limits.js";

/** An `invalid_input` error. */
export function invalidInput(message: string): ThreadkeepError {
  return new ThreadkeepError("invalid_input", message);
}

/** Checks a string that may be empty, such as a checkpoint namespace. */
export function checkText(value: unknown, what: string): string {
  if (typeof value !== "string") throw invalidInput(`${what} must be a string.`);
  if (value.length > LIMITS.nameLength) {
    throw new ThreadkeepError("too_large", `${what} is longer than ${LIMITS.nameLength} characters. Shorten it.`);
  }
  return value;
}

/** Checks an id, owner, key or label. */
export function checkName(value: unknown, what: string): string {
  if (typeof value !== "string" || value === "") throw invalidInput(`${what} must be a non-empty string.`);
  return checkText(value, what);
}

/** Checks a thread id. A number means its string. */
export function checkThreadId(value: unknown): string {
  return checkName(Number.isFinite(value) || typeof value === "bigint" ? String(value) : value, "A thread id");
}

/** Checks a limit, offset or other whole number. */
export function checkCount(value: unknown, what: string, least = 0): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < least) {
    throw invalidInput(`${what} must be a whole number, ${least} or more.`);
  }
  return value;
}

/** Whether a value is an object literal or has no prototype, whichever realm made it. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: object | null = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return true;
  return Object.getPrototypeOf(prototype) === null && Object.hasOwn(prototype, "isPrototypeOf");
}

/** Checks that a value is a plain object. */
export function checkRecord(value: unknown, what: string): Record<string, unknown> {
  if (!isPlainObject(value)) throw invalidInput(`${what} must be a plain object.`);
  return value;
}

/** Checks an options object. A misspelt option is refused, because ignoring it could widen the call. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
  what: string,
): Options {
  for (const key in checkRecord(options, `The options of ${what}`)) {
    if (!known.includes(key as keyof Options & string)) {
      throw invalidInput(`${what} has no option ${JSON.stringify(key)}. It takes: ${known.join(", ")}.`);
    }
  }
  return options;
}
