import type { ErrorCode, ThreadkeepError } from "@threadkeep/core";
import { json } from "./json.js";

/**
 * A value past a storage limit is a 422, not a 413: the SDK retries a 413 for half a minute, and the fault is in one
 * field, not in the size of the request.
 */
const STATUSES = {
  invalid_json: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  not_served: 404,
  thread_deleted: 404,
  conflict: 409,
  body_too_large: 413,
  not_json: 415,
  invalid_input: 422,
  too_large: 422,
  unsupported_value: 422,
  corrupt: 500,
  internal: 500,
  invalid_config: 500,
  schema_mismatch: 500,
  closed: 503,
  unavailable: 503,
} satisfies Record<ErrorCode, number> & Record<string, number>;

/** A failure in words that a client may read. */
export class HttpError extends Error {
  readonly code: keyof typeof STATUSES;

  constructor(code: keyof typeof STATUSES, message: string) {
    super(message);
    this.code = code;
    this.name = code;
  }

  toResponse(): Response {
    return json({ error: this.code, message: this.message }, STATUSES[this.code]);
  }
}

/** Matched by name, because a graph may load its own copy of Threadkeep. */
export function isThreadkeepError(error: unknown): error is ThreadkeepError {
  return error instanceof Error && error.name === "ThreadkeepError";
}

/** What to tell a client of a failure. One that is not the client's doing goes to `onError` instead. */
export function explain(error: unknown, onError: (error: unknown) => void): HttpError {
  if (error instanceof HttpError) return error;
  const code = isThreadkeepError(error) ? error.code : "internal";
  if (STATUSES[code] < 500) return new HttpError(code, (error as Error).message);
  onError(error);
  const message =
    STATUSES[code] === 503 ? "The database is not available. Try again." : "The server failed. Its log has the cause.";
  return new HttpError(code, message);
}
