import { setTimeout as sleep } from "node:timers/promises";
import { type OpenOptions, ThreadkeepError } from "@threadkeep/core";
import type { Driver, Failure } from "./driver.js";
import type { Steps } from "./statement.js";

/** Outlasts a server's restart or failover. */
const DEFAULT_TIMEOUT_MS = 30_000;
/** Short at first, because a busy lock is free only for moments and a long pause would lose it to others each time. */
const SHORT_PAUSE_MS = 16;
/** Later a pause is a share of the time spent so far, which spares a server that is down. */
const PAUSE_SHARE = 1 / 20;

/** The `timeoutMs` option with its default. */
export function timeoutOf(options: OpenOptions): number {
  return options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
}

/** Carries what steps threw past the driver, so that it is never taken for the database's error. */
class StepsFailed {
  constructor(readonly error: unknown) {}
}

/** Marks the errors that the steps throw themselves, which reach the caller unchanged. */
export function* marked<Value>(steps: () => Steps<Value>): Steps<Value> {
  try {
    return yield* steps();
  } catch (error) {
    throw new StepsFailed(error);
  }
}

/** Repeats attempts with jittered backoff for a bounded time, and turns a driver's errors into Threadkeep's. */
export class Retrier {
  readonly #driver: Driver;
  readonly #timeoutMs: number;

  constructor(driver: Driver, timeoutMs: number) {
    this.#driver = driver;
    this.#timeoutMs = timeoutMs;
  }

  /** What kind of failure the driver takes an error for. */
  kindOf(error: unknown): Failure["kind"] | undefined {
    return error instanceof StepsFailed ? undefined : this.#driver.classify(error)?.kind;
  }

  async run<Value>(attempt: () => Value | Promise<Value>): Promise<Value> {
    // Counted from the first failure, so that a connection that went silent still gets a second try on a new one.
    let failedAt: number | undefined;
    for (let pause = 1; ; pause *= 2) {
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof StepsFailed) throw error.error;
        if (error instanceof ThreadkeepError) throw error;
        const { kind, message } = this.#driver.classify(error) ?? unknownFailure(error);
        if (kind !== "transient" && kind !== "lost" && kind !== "duplicate" && kind !== "stopped") {
          throw new ThreadkeepError(kind, message, { cause: error });
        }
        failedAt ??= performance.now();
        const spent = performance.now() - failedAt;
        if (spent >= this.#timeoutMs) {
          throw new ThreadkeepError("unavailable", `${message} Gave up after ${this.#timeoutMs} ms (timeoutMs).`, {
            cause: error,
          });
        }
        pause = Math.min(pause, SHORT_PAUSE_MS + spent * PAUSE_SHARE);
        await sleep(pause * Math.random());
      }
    }
  }
}

/** The error's own message may quote a stored value, so only its code is repeated. */
function unknownFailure(error: unknown): Failure {
  const code = (error as { code?: unknown } | null)?.code;
  const named = typeof code === "string" ? ` (${code})` : "";
  return { kind: "unavailable", message: `The database refused a request${named}. The error's cause says why.` };
}
