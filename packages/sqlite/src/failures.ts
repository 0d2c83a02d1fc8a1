import type { Failure } from "@threadkeep/sql";

/** Thrown in place of writing into a transaction that the application has open on its own handle. */
export class HandleBusy extends Error {}

const LOCKED: Failure = {
  kind: "transient",
  message: "The SQLite file is locked by another connection. End the transaction that holds it.",
};
const READ_ONLY: Failure = {
  kind: "unavailable",
  message: "The SQLite file is read-only. Give this process write access to the file and to its directory.",
};
const DUPLICATE: Failure = { kind: "duplicate", message: "Other writers kept inserting the same key. Try again." };
const NO_ADDON: Failure = {
  kind: "invalid_config",
  message:
    "better-sqlite3's native addon is missing, or was built for another Node or system. " +
    "Run `npm rebuild better-sqlite3` with this Node. With pnpm, first allow it by `pnpm approve-builds`.",
};

/** By extended result code, or else by primary one. */
const FAILURES: Readonly<Record<string, Failure>> = {
  SQLITE_BUSY: LOCKED,
  SQLITE_LOCKED: LOCKED,
  SQLITE_PROTOCOL: LOCKED,
  SQLITE_CONSTRAINT_PRIMARYKEY: DUPLICATE,
  SQLITE_CONSTRAINT_UNIQUE: DUPLICATE,
  SQLITE_READONLY: READ_ONLY,
  SQLITE_PERM: READ_ONLY,
  SQLITE_FULL: { kind: "unavailable", message: "The disk that holds the SQLite file is full. Free some space." },
  SQLITE_IOERR: {
    kind: "unavailable",
    message: "The SQLite file could not be read or written. Check that its disk is neither full nor failing.",
  },
  SQLITE_CANTOPEN: {
    kind: "unavailable",
    message: "The SQLite file cannot be opened. Check its path, and that this process may write to its directory.",
  },
  SQLITE_NOTADB: { kind: "corrupt", message: "The file is not a SQLite database. Check its path." },
  SQLITE_CORRUPT: { kind: "corrupt", message: "The SQLite file is damaged. Restore it from a backup." },
  SQLITE_TOOBIG: { kind: "too_large", message: "A value is too large for SQLite. Store less in one value." },
};

export function classify(error: unknown): Failure | undefined {
  if (error instanceof HandleBusy) {
    return {
      kind: "transient",
      message: "Your SQLite handle is in a transaction or a query of yours. End it before you wait for Threadkeep.",
    };
  }
  if (!(error instanceof Error)) return undefined;
  const { code, message } = error as Error & { code?: unknown };
  if (code === "ERR_DLOPEN_FAILED" || message.startsWith("Could not locate the bindings file")) return NO_ADDON;
  if (typeof code !== "string") {
    if (message.includes("connection is busy")) return classify(new HandleBusy());
    if (!message.includes("connection is not open")) return undefined;
    return { kind: "closed", message: "The SQLite handle has been closed. Close Threadkeep before its handle." };
  }
  if (code === "SQLITE_ERROR" && /^no such (table|column)|has no column named/.test(message)) {
    return {
      kind: "schema_mismatch",
      message: `The SQLite file does not hold Threadkeep's schema (${message}). Check the path and tablePrefix.`,
    };
  }
  return FAILURES[code] ?? FAILURES[code.split("_", 2).join("_")];
}
