/** What went wrong, for programs to act on. */
export type ErrorCode =
  | "invalid_config"
  | "invalid_input"
  | "unsupported_value"
  | "too_large"
  | "conflict"
  | "thread_deleted"
  | "forbidden"
  | "schema_mismatch"
  | "corrupt"
  | "unavailable"
  | "closed";

/**
 * Every failure that Threadkeep reports. Its message holds no password and no stored value.
 *
 * @example
 * if (error instanceof ThreadkeepError && error.code === "conflict") retry();
 */
export class ThreadkeepError extends Error {
  override readonly name = "ThreadkeepError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** The error for a run, resume or update whose thread is gone. */
export function threadDeleted(): ThreadkeepError {
  return new ThreadkeepError(
    "thread_deleted",
    "This thread was deleted, has expired or never existed. Send new input to start it afresh.",
  );
}
