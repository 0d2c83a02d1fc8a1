import type { Socket } from "node:net";
import { plain, type Result, type Session, type Statement, watchForSilence } from "@threadkeep/sql";
import type pg from "pg";
import { type Backend, RoundTrip } from "./round-trip.js";

type Probe = { pid: number; encoding: string; citus: string | null };

const PROBE = plain<Probe>(`select pg_backend_pid() as pid, current_setting('server_encoding') as encoding,
  current_setting('citus.version', true) as citus`);

/**
 * Threadkeep's statements are written for their indexes. Left to its statistics, which are missing or stale while a
 * table grows, the planner would keep a plan that reads the whole table, or spend 20 ms compiling one that takes 1.
 */
const PLANNER = {
  enable_seqscan: "off",
  enable_bitmapscan: "off",
  enable_hashjoin: "off",
  enable_mergejoin: "off",
  jit: "off",
  max_parallel_workers_per_gather: "0",
};

function tuning(values: Record<string, string>, local: boolean): Statement {
  const settings = Object.entries(values).map(([name, value]) => `set_config('${name}', '${value}', ${local})`);
  return plain(`select ${settings.join(" || ")} as tuned`);
}

const TUNE_SESSION = tuning({ ...PLANNER, default_transaction_isolation: "read committed" }, false);
const TUNE_TRANSACTION = tuning(PLANNER, true);

const backends = new WeakMap<pg.PoolClient, Backend>();

/** An `error` event without a listener would end the process. The statement under way reports the error. */
const ignore = () => {};

/** A pooled connection to Postgres. It changes no setting of a session that others may use. */
export class PostgresSession implements Session {
  readonly #client: pg.PoolClient;
  #backend: Backend = { unicode: true };

  private constructor(client: pg.PoolClient) {
    this.#client = client.on("error", ignore);
  }

  static async from(pool: pg.Pool, owned: boolean, timeoutMs: number): Promise<PostgresSession> {
    const client = await pool.connect();
    const session = new PostgresSession(client);
    session.#backend = backends.get(client) ?? (await session.#probe(owned, timeoutMs));
    return session;
  }

  get socket(): Socket {
    return this.#client.connection.stream as Socket;
  }

  /** Whether a round trip without `begin` is one transaction at READ COMMITTED. */
  get tripIsTransaction(): boolean {
    return this.#backend.tripIsTransaction === true;
  }

  send(statements: readonly Statement[]): Promise<Result[]> {
    // After any `begin`, which must come first to set an isolation level.
    const at = this.#backend.tuned ? -1 : statements.findIndex(({ parameters }) => parameters.length > 0);
    if (at < 0) return this.#roundTrip(statements);
    return this.#roundTrip(statements.toSpliced(at, 0, TUNE_TRANSACTION)).then((results) => results.toSpliced(at, 1));
  }

  #roundTrip(statements: readonly Statement[]): Promise<Result[]> {
    return new Promise((resolve, reject) => {
      this.#client.query(
        new RoundTrip(statements, this.#backend, (error, results) => (error ? reject(error) : resolve(results))),
      );
    });
  }

  release(broken: boolean): void {
    this.#client.release(broken);
    this.#client.off("error", ignore);
  }

  async #probe(owned: boolean, timeoutMs: number): Promise<Backend> {
    const unwatch = watchForSilence(this.socket, timeoutMs);
    try {
      const [result] = await this.send([PROBE]);
      const { pid, encoding, citus } = (result as Result<Probe>).rows[0] as Probe;
      // A pooler greets its clients with a process id of its own making.
      const direct = pid === (this.#client as { processID?: number }).processID;
      if (direct && owned) await this.send([TUNE_SESSION]);
      unwatch();
      const backend: Backend = {
        // SQL_ASCII stores bytes as they come.
        unicode: encoding === "UTF8" || encoding === "SQL_ASCII",
        tuned: direct && owned,
        tripIsTransaction: direct && owned && citus === null,
        prepared: direct ? new Map() : undefined,
      };
      backends.set(this.#client, backend);
      return backend;
    } catch (error) {
      unwatch();
      this.release(true);
      throw error;
    }
  }
}
