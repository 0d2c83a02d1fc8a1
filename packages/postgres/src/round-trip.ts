import { hash } from "node:crypto";
import type { Writable } from "node:stream";
import type { Result, SqlValue, Statement } from "@threadkeep/sql";
import pg from "pg";
import { execution } from "./messages.js";
import { decoderOf } from "./values.js";

type Column = { readonly name: string; readonly decode: (text: string) => SqlValue };

/** A statement as the server has it. Its name is empty if it is parsed anew each time. */
interface Prepared {
  readonly name: string;
  columns: readonly Column[];
}

/** What is known of the server behind one connection. */
export interface Backend {
  /** Whether its encoding holds every character. */
  readonly unicode: boolean;
  /** Whether its session has Threadkeep's planner settings, so that round trips need not bring them. */
  readonly tuned?: boolean;
  /** False with Citus, which commits each statement apart. Loading it takes a restart, so this cannot change. */
  readonly tripIsTransaction?: boolean;
  /** By SQL. Absent behind a pooler, where the next transaction may reach another server process. */
  readonly prepared?: Map<string, Prepared> | undefined;
}

/** Each costs the server process tens of kilobytes. */
const MAX_PREPARED = 512;

/** The methods of pg's `Connection` that write protocol messages, as they really are. */
interface Wire {
  readonly stream: Writable;
  close(message: { type: "S"; name: string }): void;
  parse(message: { name: string; text: string }): void;
  sync(): void;
}

/**
 * Sends statements in one write with one Sync after them, so that the server skips all that follow an error.
 * It is a `pg.Query` only because a pool in pipeline mode accepts nothing else.
 */
export class RoundTrip extends pg.Query {
  /** pg wraps this property to apply the pool's `query_timeout`. */
  callback: (error: Error | null, results: Result[]) => void;
  readonly #statements: readonly Statement[];
  readonly #backend: Backend;
  readonly #sent: Prepared[] = [];
  readonly #results: Result[] = [];
  #parsed: Map<string, Prepared> | undefined;
  #rows: Record<string, SqlValue>[] = [];

  constructor(statements: readonly Statement[], backend: Backend, callback: RoundTrip["callback"]) {
    super("");
    this.#statements = statements;
    this.#backend = backend;
    this.callback = callback;
  }

  override submit = (connection: pg.Connection): void => {
    const wire = connection as unknown as Wire;
    const { unicode, prepared } = this.#backend;
    wire.stream.cork();
    for (const { sql, parameters, reused } of this.#statements) {
      const known = prepared?.get(sql) ?? this.#parsed?.get(sql);
      const statement = known ?? this.#parse(wire, sql, reused);
      if (wire.stream.writable) wire.stream.write(execution(statement.name, parameters, unicode, !known));
      this.#sent.push(statement);
    }
    wire.sync();
    wire.stream.uncork();
  };

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#current.columns = fields.map(({ name, dataTypeID }) => ({ name, decode: decoderOf(dataTypeID) }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const row: Record<string, SqlValue> = {};
    let index = 0;
    for (const { name, decode } of this.#current.columns) {
      const text = fields[index++] as string | null;
      row[name] = text === null ? null : decode(text);
    }
    this.#rows.push(row);
  }

  handleCommandComplete({ text }: { text: string }): void {
    const changed = text.startsWith("SELECT") ? 0 : Number(text.slice(text.lastIndexOf(" ") + 1)) || 0;
    this.#results.push({ rows: this.#rows, changed });
    this.#rows = [];
  }

  handleReadyForQuery(): void {
    for (const [sql, statement] of this.#parsed ?? []) this.#backend.prepared?.set(sql, statement);
    this.callback(null, this.#results);
  }

  handleError(error: Error): void {
    this.callback(error, this.#results);
  }

  get #current(): Prepared {
    return this.#sent[this.#results.length] as Prepared;
  }

  #parse(wire: Wire, sql: string, reused: boolean | undefined): Prepared {
    const { prepared } = this.#backend;
    const keep = reused && prepared !== undefined && prepared.size < MAX_PREPARED;
    const statement = { name: keep ? `threadkeep_${hash("sha256", sql, "base64url")}` : "", columns: [] };
    if (keep) {
      // A round trip that failed halfway may have left it behind. Closing a name that does not exist is no error.
      wire.close({ type: "S", name: statement.name });
      this.#parsed ??= new Map();
      this.#parsed.set(sql, statement);
    }
    wire.parse({ name: statement.name, text: sql });
    return statement;
  }
}
