import { Socket } from "node:net";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { type Place, query } from "./place.js";

export interface Traffic {
  /** Reads, and the start and end of a transaction, count too. */
  statements: number;
  /** What was sent to a server, or bound to SQLite's statements. */
  bytes: number;
}

/** Calls `observe` with the arguments of every call of a method, until disposed. */
function watch(owner: object, method: string, observe: (...parameters: unknown[]) => void): Disposable {
  const methods = owner as Record<string, (...parameters: unknown[]) => unknown>;
  const original = methods[method];
  methods[method] = function (...parameters) {
    observe(...parameters);
    return original?.apply(this, parameters);
  };
  return { [Symbol.dispose]: () => void Object.assign(owner, { [method]: original }) };
}

function sizeOf(value: unknown): number {
  if (Array.isArray(value)) return value.reduce((sum, each) => sum + sizeOf(each), 0);
  if (typeof value === "string" || value instanceof Uint8Array) return Buffer.byteLength(value);
  return typeof value === "number" ? 8 : 0;
}

function watchSqlite(traffic: Traffic): Disposable[] {
  const memory = new Sqlite(":memory:");
  const statement = Object.getPrototypeOf(memory.prepare("select 1"));
  memory.close();
  const count = (...parameters: unknown[]) => {
    traffic.statements++;
    traffic.bytes += sizeOf(parameters);
  };
  return [
    ...["run", "get", "all", "iterate"].map((method) => watch(statement, method, count)),
    watch(Sqlite.prototype, "exec", () => count()),
  ];
}

function watchServer(traffic: Traffic): Disposable[] {
  return [
    watch(Socket.prototype, "write", (chunk) => (traffic.bytes += sizeOf(chunk))),
    watch(pg.Connection.prototype, "emit", (event) => (traffic.statements += Number(event === "commandComplete"))),
  ];
}

/** MySQL counts for the whole server, so nothing else may be using it. The question itself is counted as well. */
async function mysqlStatements(place: Place): Promise<number> {
  if (place.database !== "mysql") return 0;
  return Number((await query<{ Value: string }>(place, "show global status like 'Questions'"))[0]?.Value);
}

/** Counts what `work` asks of the database, from outside the saver, so that every contender is counted alike. */
export async function meter(place: Place, work: () => Promise<unknown>): Promise<Traffic> {
  const traffic = { statements: 0, bytes: 0 };
  const [first, before] = [await mysqlStatements(place), await mysqlStatements(place)];
  const watches = place.database === "sqlite" ? watchSqlite(traffic) : watchServer(traffic);
  try {
    await work();
  } finally {
    for (const each of watches) each[Symbol.dispose]();
  }
  traffic.statements += (await mysqlStatements(place)) - before - (before - first);
  return traffic;
}
