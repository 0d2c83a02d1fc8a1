import { type Failure, failuresByCode } from "@threadkeep/sql";

const bySqlState = failuresByCode<string>({
  duplicate: ["23505"],
  // Division by zero.
  stopped: ["22012"],
  // The last two are an object that another process has just created.
  contention: ["40001", "40P01", "55P03", "42P06", "42P07"],
  busy: ["53300", "57P03"],
  // The last is a prepared statement that the application discarded, which a new connection cures.
  dropped: ["08000", "08001", "08003", "08006", "08007", "08P01", "25P03", "25P04", "57P01", "57P02", "57P05", "26000"],
  login: ["28000", "28P01"],
  noDatabase: ["3D000"],
  privilege: ["42501"],
  schema: ["42P01", "42703", "3F000"],
  readOnly: ["25006"],
  full: ["53100", "53200"],
  cancelled: ["57014"],
  damaged: ["XX001", "XX002"],
});

/** The SQLSTATE of an error that the server sent. */
function sqlStateOf(error: unknown): string | undefined {
  const { severity, code } = error as { severity?: unknown; code?: string };
  return severity === undefined ? undefined : code;
}

export function classifyReported(error: Error & { severity?: string; routine?: string }): Failure | undefined {
  const state = sqlStateOf(error);
  if (state === undefined) {
    if (/^SASL|SSL connection|Password must/.test(error.message)) {
      return { kind: "invalid_config", message: `${error.message}. Check the URL's password and TLS parameters.` };
    }
    if (!error.message.includes("after calling end on the pool")) return undefined;
    return { kind: "closed", message: "The pool has been ended. Close Threadkeep before its pool." };
  }
  // PgBouncer reports every failure of its own as a protocol violation.
  if (state === "08P01" && /authentication failed|no such user/.test(error.message)) return bySqlState("28P01");
  if (state === "08P01" && /^no such database|^database .* does not exist/.test(error.message))
    return bySqlState("3D000");
  // A prepared statement whose table has changed shape, or a server that is going down and may have committed.
  if (error.routine === "RevalidateCachedQuery" || error.severity === "PANIC") return bySqlState("08006");
  return bySqlState(state);
}
