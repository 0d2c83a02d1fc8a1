import type { Socket } from "node:net";
import { plain, type Result, type Session, type Statement, watchForSilence } from "@threadkeep/sql";
import type { Pool, PoolConnection, QueryOptions, ResultSetHeader, RowDataPacket } from "mysql2";
import { render } from "./render.js";

/** Characters in one packet of several statements. A larger statement travels alone. */
const PACKET_SIZE = 1024 * 1024;
/** A client flag. */
const FOUND_ROWS = 2;

/** Overrides whatever the pool was told about the shape of rows. */
const ROW_OPTIONS = {
  rowsAsArray: false,
  nestTables: false,
  namedPlaceholders: false,
  supportBigNumbers: false,
  bigNumberStrings: false,
  decimalNumbers: true,
};

/** Without these, text would come back as question marks, and a read would start a snapshot that never ends. */
const SETTINGS = "autocommit = 1, character_set_results = utf8mb4, completion_type = 0";

/** What the connections of Threadkeep's own pool keep for good. */
function ownSettings(mariadb: boolean, timeoutMs: number): Statement[] {
  // If this process is cut off in mid-transaction, the server frees its locks after this long.
  const seconds = Math.ceil(timeoutMs / 1000);
  // MySQL would otherwise report table sizes that are up to a day old.
  const more = mariadb
    ? `idle_transaction_timeout = ${seconds}`
    : `wait_timeout = ${seconds}, information_schema_stats_expiry = 0`;
  return [plain(`set ${SETTINGS}, ${more}`), plain("set session transaction isolation level read committed")];
}

type Probe = { autocommit: number; charset: string | null; completion: string; version: string };

const PROBE = plain<Probe>(`select @@autocommit as autocommit, @@character_set_results as charset,
  @@completion_type as completion, version() as version`);

/** For each connection seen, the statement that puts the application's settings back, if they differ from ours. */
const restorers = new WeakMap<PoolConnection, Statement | null>();

/** A pooled connection to MySQL or MariaDB. One from the application's pool goes back with the settings it had. */
export class MysqlSession implements Session {
  readonly #connection: PoolConnection;
  readonly #owned: boolean;

  private constructor(connection: PoolConnection, owned: boolean) {
    this.#connection = connection;
    this.#owned = owned;
  }

  static async from(pool: Pool, owned: boolean, timeoutMs: number): Promise<MysqlSession> {
    const connection = await new Promise<PoolConnection>((resolve, reject) => {
      pool.getConnection((error, connection) => (error ? reject(error) : resolve(connection)));
    });
    const session = new MysqlSession(connection, owned);
    if (owned) session.socket.ref();
    if (restorers.get(connection) === null) return session;
    const unwatch = watchForSilence(session.socket, timeoutMs);
    try {
      await session.#adjust(timeoutMs).finally(unwatch);
      return session;
    } catch (error) {
      session.release(true);
      throw error;
    }
  }

  get socket(): Socket {
    return (this.#connection as unknown as { stream: Socket }).stream;
  }

  /** Whether an UPDATE counts the rows that it matched, and not only those that it changed. */
  get countsMatches(): boolean {
    return ((this.#connection.config as { clientFlags: number }).clientFlags & FOUND_ROWS) !== 0;
  }

  async send(statements: readonly Statement[]): Promise<Result[]> {
    const results: Result[] = [];
    const packetSize = this.#connection.config.multipleStatements ? PACKET_SIZE : 0;
    let packet = "";
    let count = 0;
    for (const statement of statements) {
      const text = render(statement);
      if (count > 0 && packet.length + text.length > packetSize) {
        await this.#query(packet, count, results);
        count = 0;
      }
      packet = count++ === 0 ? text : `${packet};${text}`;
    }
    await this.#query(packet, count, results);
    return results;
  }

  release(broken: boolean): void {
    const connection = this.#connection;
    const restore = restorers.get(connection);
    if (broken) connection.destroy();
    else if (restore) {
      this.send([restore]).then(
        () => connection.release(),
        () => connection.destroy(),
      );
    } else {
      // An idle connection must not keep the process alive.
      if (this.#owned) this.socket.unref();
      connection.release();
    }
  }

  async #adjust(timeoutMs: number): Promise<void> {
    const connection = this.#connection;
    if (!restorers.has(connection)) {
      // The pool listens for one error only, and a second without a listener would end the process.
      connection.on("error", () => {});
      const [result] = await this.send([PROBE]);
      const { autocommit, charset, completion, version } = (result as Result<Probe>).rows[0] as Probe;
      if (this.#owned) {
        await this.send(ownSettings(version.includes("MariaDB"), timeoutMs));
      }
      const fits = this.#owned || (autocommit === 1 && charset === "utf8mb4" && completion === "NO_CHAIN");
      const theirs = `autocommit = ${autocommit}, character_set_results = ${charset}, completion_type = '${completion}'`;
      restorers.set(connection, fits ? null : plain(`set ${theirs}`));
    }
    if (restorers.get(connection)) await this.send([plain(`set ${SETTINGS}`)]);
  }

  #query(sql: string, count: number, results: Result[]): Promise<void> {
    const { config } = this.#connection;
    // Only another function overrides a pool's `typeCast` function.
    const typeCast: QueryOptions["typeCast"] = typeof config.typeCast === "function" ? (_, next) => next() : true;
    return new Promise((resolve, reject) => {
      this.#connection.query({ sql, typeCast, ...ROW_OPTIONS }, (error, answer: unknown) => {
        if (error) {
          // It holds the whole statement, stored values included.
          delete (error as { sql?: string }).sql;
          return reject(error);
        }
        for (const each of count === 1 ? [answer] : (answer as unknown[])) results.push(this.#resultOf(each));
        resolve();
      });
    });
  }

  #resultOf(answer: unknown): Result {
    if (Array.isArray(answer)) return { rows: answer as RowDataPacket[], changed: 0 };
    const { affectedRows, info } = answer as ResultSetHeader;
    if (this.countsMatches) return { rows: [], changed: affectedRows };
    // "Rows matched: 1  Changed: 0  Warnings: 0", in the server's language.
    return { rows: [], changed: Number(/\d+/.exec(info)?.[0] ?? affectedRows) };
  }
}
