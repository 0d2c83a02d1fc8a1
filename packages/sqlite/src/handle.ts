import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { ThreadkeepError } from "@threadkeep/core";
import Sqlite from "better-sqlite3";
import { HandleBusy } from "./failures.js";
import { loadVectorExtension } from "./vector-extension.js";

/** A connection, and the settings that Threadkeep needs on it. */
export interface Handle {
  /** Runs `work` with the settings in force. */
  use<Value>(access: "read" | "write", work: (db: Sqlite.Database) => Value): Value;
  close(): void;
}

/** Waiting inside SQLite would stop the event loop, so a locked file fails at once and is retried on a timer. */
const READ_SETTINGS = { busy_timeout: 0 };
const WRITE_SETTINGS = {
  ...READ_SETTINGS,
  /** EXTRA: every commit is synced, in every journal mode. */
  synchronous: 3,
  secure_delete: 1,
};

/** The log is reused from its start after this many pages. Syncing a file that grows costs more than overwriting. */
const LOG_PAGES = 256;
/** A log that one large write made longer than this is cut back. */
const LOG_BYTES = 4 * 1024 * 1024;

/** A file that Threadkeep opens itself, on first use, so that a lock met while opening is retried like any other. */
export class OwnHandle implements Handle {
  readonly #path: string;
  readonly #create: boolean;
  #db: Sqlite.Database | undefined;
  #readyToWrite = false;
  #closed = false;

  constructor(path: string, create: boolean) {
    this.#path = path;
    this.#create = create;
  }

  use<Value>(access: "read" | "write", work: (db: Sqlite.Database) => Value): Value {
    this.#db ??= this.#open();
    // Not before the first write, so that a file that may only be read, or is not ours, stays as it is.
    if (access === "write" && !this.#readyToWrite) this.#prepareToWrite(this.#db);
    return work(this.#db);
  }

  close(): void {
    this.#closed = true;
    this.#db?.close();
  }

  #open(): Sqlite.Database {
    const path = this.#path;
    if (this.#closed) throw new ThreadkeepError("closed", "This database has been closed. Open it again to use it.");
    if (path !== ":memory:" && !existsSync(path)) {
      if (!this.#create) {
        throw new ThreadkeepError(
          "schema_mismatch",
          `There is no database at ${path}. Check the path, or create it with \`threadkeep migrate\`.`,
        );
      }
      if (!existsSync(dirname(path))) {
        throw new ThreadkeepError("invalid_config", `The directory ${dirname(path)} does not exist. Create it first.`);
      }
    }
    const db = new Sqlite(path, { timeout: 0, fileMustExist: !this.#create });
    loadVectorExtension(db);
    return db;
  }

  #prepareToWrite(db: Sqlite.Database): void {
    // It takes effect only in an empty file, and only before the journal mode is set.
    if (db.pragma("page_count", { simple: true }) === 0) db.pragma("auto_vacuum = incremental");
    db.pragma("journal_mode = wal");
    for (const [name, value] of Object.entries(WRITE_SETTINGS)) db.pragma(`${name} = ${value}`);
    // On macOS a plain sync leaves the data in the drive's cache.
    db.pragma("fullfsync = on");
    db.pragma(`wal_autocheckpoint = ${LOG_PAGES}`);
    db.pragma(`journal_size_limit = ${LOG_BYTES}`);
    this.#readyToWrite = true;
  }
}

/** The application's connection. Settings hold only while Threadkeep's statements run, and are then put back. */
export class BorrowedHandle implements Handle {
  readonly #db: Sqlite.Database;

  constructor(db: Sqlite.Database) {
    this.#db = db;
  }

  use<Value>(access: "read" | "write", work: (db: Sqlite.Database) => Value): Value {
    const db = this.#db;
    if (access === "write" && db.inTransaction) throw new HandleBusy("The handle is in a transaction.");
    let restore = "";
    try {
      for (const [name, value] of Object.entries(access === "write" ? WRITE_SETTINGS : READ_SETTINGS)) {
        const theirs = Number(db.pragma(name, { simple: true }));
        if (theirs === value) continue;
        db.exec(`pragma ${name} = ${value}`);
        // `secure_delete` reports its FAST mode as 2, but would read a 2 as ON.
        restore += `pragma ${name} = ${name === "secure_delete" && theirs === 2 ? "fast" : theirs};`;
      }
      return work(db);
    } finally {
      if (restore) db.exec(restore);
    }
  }

  close(): void {}
}
