/** The exit status of a command that could not do all of its work. */
export const FAILED = 1;
/** The exit status of a command line that makes no sense. Nothing was done. */
export const MISUSED = 2;

/** Ends a command with a message for the operator and an exit status. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = FAILED,
  ) {
    super(message);
  }
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ((error as NodeJS.ErrnoException).code ?? error.name);
}
