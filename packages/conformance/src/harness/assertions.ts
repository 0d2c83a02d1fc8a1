import { deepStrictEqual } from "node:assert";
import { inspect } from "node:util";
import { type ErrorCode, ThreadkeepError } from "@threadkeep/core";
import { expect } from "vitest";
import { MINUTE } from "./fixture.js";

/** Real time that may pass between a call and the check of its timestamps, on a busy machine. */
const LAG_MS = 20_000;

/** Expects a promise to reject, or a function to throw or reject, with a `ThreadkeepError` of this code. */
export async function expectError(call: Promise<unknown> | (() => unknown), code: ErrorCode): Promise<ThreadkeepError> {
  try {
    await (typeof call === "function" ? call() : call);
  } catch (error) {
    if (error instanceof ThreadkeepError && error.code === code) return error;
    const found = error instanceof ThreadkeepError ? error.code : "another kind of error";
    throw new Error(`Expected ${code}, but the call failed with ${found}: ${error}`, { cause: error });
  }
  return expect.fail(`Expected ${code}, but the call succeeded.`);
}

/** Expects the expiry of something whose timer of `minutes` started just before `now`. */
export function expectExpiry(expiresAt: Date | null | undefined, now: number, minutes: number): void {
  expect(expiresAt).toBeInstanceOf(Date);
  const left = Number(expiresAt) - now;
  expect(left).toBeGreaterThan(minutes * MINUTE - LAG_MS);
  expect(left).toBeLessThan(minutes * MINUTE + Math.min(minutes / 100, 1) * MINUTE + 1000);
}

/** Everything that an iterator yields. */
export async function collect<Value>(values: AsyncIterable<Value>): Promise<Value[]> {
  const all: Value[] = [];
  for await (const value of values) all.push(value);
  return all;
}

/** `[0, 1, ..., count - 1]`. */
export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Expects the same classes, content and order, down to `-0` and the holes of an array. */
export function expectSame(actual: unknown, expected: unknown): void {
  deepStrictEqual(actual, expected);
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null };
  expect(inspect(actual, whole)).toBe(inspect(expected, whole));
}

/** `"ok"`, or the code of the `ThreadkeepError` that a call fails with. */
export function outcomeOf(call: Promise<unknown>): Promise<ErrorCode | "ok"> {
  return call.then(
    () => "ok",
    (error) => (error instanceof ThreadkeepError ? error.code : Promise.reject(error)),
  );
}
