import type { Failure } from "./driver.js";

const failure =
  (kind: Failure["kind"], message: string) =>
  (code: string | number): Failure => ({ kind, message: `${message} The server's error code is ${code}.` });

/** The failures that every database server has, so that they read the same. Each takes the server's own code. */
const SERVER_FAILURES = {
  duplicate: failure("duplicate", "Other writers kept inserting the same key. Try again."),
  stopped: failure("stopped", "Other writers kept changing the same rows. Try again."),
  contention: failure("transient", "Other transactions kept holding the rows that this call needs. Try again."),
  busy: failure("transient", "The database server takes no connections now. Check its state and connection limit."),
  dropped: failure("lost", "The database server ended the connection. Check that it is running."),
  login: failure("invalid_config", "The database server refused the login. Check the user and password."),
  noDatabase: failure("invalid_config", "The database does not exist or is not named. Create it, or check the URL."),
  privilege: failure(
    "invalid_config",
    "The database user lacks a privilege. It needs to read and write Threadkeep's tables, and to create them if " +
      "they are missing (or have a DBA run `threadkeep migrate`).",
  ),
  schema: failure("schema_mismatch", "A table or column of Threadkeep's is missing. Check the URL and tablePrefix."),
  readOnly: failure("unavailable", "The database is read-only. Connect to the primary server."),
  full: failure("unavailable", "The database server is out of disk space or memory. Free some."),
  cancelled: failure("unavailable", "The database server cancelled a statement. Check its time limit for statements."),
  damaged: failure("corrupt", "The database server found damaged data. Restore it from a backup."),
  other: failure("unavailable", "The database server refused a request. The error's cause says why."),
} as const;

/** Makes a lookup from a server's error codes, listed by what they mean. */
export function failuresByCode<Code extends string | number>(
  codes: Partial<Record<keyof typeof SERVER_FAILURES, readonly Code[]>>,
): (code: Code) => Failure {
  const meanings = Object.entries(codes) as [keyof typeof SERVER_FAILURES, readonly Code[]][];
  return (code) => SERVER_FAILURES[meanings.find(([, listed]) => listed.includes(code))?.[0] ?? "other"](code);
}
