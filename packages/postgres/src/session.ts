import type { Socket } from "node:net";
import { plain, type Result, type Session, type Statement, watchForSilence } from "@threadkeep/sql";
import type pg from "pg";
import { type Backend, RoundTrip } from "./round-trip.js";

type Probe = { pid: number; encoding: string };

const PROBE = plain<Probe>("select pg_backend_pid() as pid, current_setting('server_encoding') as encoding");

const backends = new WeakMap<pg.PoolClient, Backend>();

/** An `error` event without a listener would end the process. The statement under way reports the error. */
const ignore = () => {};

/** A pooled connection to Postgres. It changes no setting of the session. */
export class PostgresSession implements Session {
  readonly #client: pg.PoolClient;
  #backend: Backend = { unicode: true };

  private constructor(client: pg.PoolClient) {
    this.#client = client.on("error", ignore);
  }

  static async from(pool: pg.Pool, timeoutMs: number): Promise<PostgresSession> {
    const client = await pool.connect();
    const session = new PostgresSession(client);
    session.#backend = backends.get(client) ?? (await session.#probe(timeoutMs));
    return session;
  }

  get socket(): Socket {
    return this.#client.connection.stream as Socket;
  }

  send(statements: readonly Statement[]): Promise<Result[]> {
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

  async #probe(timeoutMs: number): Promise<Backend> {
    const unwatch = watchForSilence(this.socket, timeoutMs);
    try {
      const [result] = await this.send([PROBE]).finally(unwatch);
      const { pid, encoding } = (result as Result<Probe>).rows[0] as Probe;
      const backend: Backend = {
        // SQL_ASCII stores bytes as they come.
        unicode: encoding === "UTF8" || encoding === "SQL_ASCII",
        // A pooler greets its clients with a process id of its own making.
        prepared: pid === (this.#client as { processID?: number }).processID ? new Map() : undefined,
      };
      backends.set(this.#client, backend);
      return backend;
    } catch (error) {
      this.release(true);
      throw error;
    }
  }
}
