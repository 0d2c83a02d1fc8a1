import type { Socket } from "node:net";
import { ThreadkeepError } from "@threadkeep/core";
import type { DdlDialect } from "../schema/ddl.js";
import type { Dialect } from "./dialect.js";
import type { Driver, Failure } from "./driver.js";
import { COMMIT, type Result, ROLLBACK, type Statement, type Steps } from "./statement.js";

/** One connection, taken from a pool. */
export interface Session {
  readonly socket: Socket;
  /** Runs statements in order, and stops at the first error. */
  send(statements: readonly Statement[]): Promise<Result[]>;
  /** Hands the connection back. A broken one leaves the pool. */
  release(broken: boolean): void;
}

/** No connection could be had, so nothing was sent. */
class NotConnected extends Error {}

/** Failures that leave a connection fit for more work. */
const HARMLESS = new Set<Failure["kind"] | undefined>(["transient", "duplicate", "schema_mismatch"]);
/** Before the first contact these mean a wrong address, which should not take a whole timeout to report. */
const WRONG_ADDRESS = new Set(["ECONNREFUSED", "ENOTFOUND", "ENOENT"]);

/** What the drivers of database servers share: pooled connections, rollbacks, and giving up on a silent server. */
export abstract class ServerDriver<Connection extends Session> implements Driver {
  abstract readonly dialect: Dialect;
  abstract readonly ddl: DdlDialect;
  /** Fewer would leave the server waiting on the network, and more would crowd reads out of a pool of ten. */
  readonly writers: number = 4;
  readonly remote = true;
  /** The statements that start a transaction at READ COMMITTED. */
  protected abstract readonly begin: readonly Statement[];
  readonly #timeoutMs: number;
  #contacted = false;

  constructor(timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
  }

  /** Takes a connection from the pool. */
  protected abstract checkout(): Promise<Connection>;
  /** What an error means that the server, or the client's own checks, reported. `undefined` for all others. */
  protected abstract classifyReported(error: Error): Failure | undefined;
  abstract migrate(steps: Steps<void>): Promise<void>;
  abstract bytes(tables: readonly string[]): Promise<number>;
  abstract close(): Promise<void>;

  query<Row>(statement: Statement<Row>): Promise<Row[]> {
    return this.withSession(async (session) => ((await session.send([statement]))[0] as Result<Row>).rows);
  }

  read<Value>(steps: Steps<Value>): Promise<Value> {
    return this.#runSteps(steps, []);
  }

  transaction<Value>(steps: Steps<Value>): Promise<Value> {
    return this.#runSteps(steps, this.begin);
  }

  /** Two round trips: the statements, then the commit or rollback. */
  batch(statements: readonly Statement[]): Promise<boolean> {
    return this.withSession(async (session) => {
      const results = (await session.send([...this.begin, ...statements])).slice(this.begin.length);
      const passed = statements.every(({ guard }, index) => !guard || (results[index] as Result).changed > 0);
      await session.send([passed ? COMMIT : ROLLBACK]);
      return passed;
    }, true);
  }

  classify(error: unknown): Failure | undefined {
    if (!(error instanceof Error)) return undefined;
    const cause = error instanceof NotConnected ? (error.cause as Error) : error;
    const failure = this.classifyReported(cause) ?? this.#classifyNetwork(cause);
    return error instanceof NotConnected && failure?.kind === "lost" ? { ...failure, kind: "transient" } : failure;
  }

  /** Runs `work` on one connection. If it fails and `rollsBack` is set, an open transaction is rolled back. */
  protected async withSession<Value>(work: (session: Connection) => Promise<Value>, rollsBack = false): Promise<Value> {
    const session = await this.#checkoutInTime();
    const unwatch = watchForSilence(session.socket, this.#timeoutMs);
    let broken = false;
    try {
      return await work(session);
    } catch (error) {
      // The errors of steps are no fault of the connection. They arrive wrapped, or as Threadkeep's own.
      const fromServer = error instanceof Error && !(error instanceof ThreadkeepError);
      broken = fromServer && !HARMLESS.has(this.classify(error)?.kind);
      if (rollsBack && !broken) {
        await session.send([ROLLBACK]).catch(() => {
          broken = true;
        });
      }
      throw error;
    } finally {
      unwatch();
      if (broken) session.socket.destroy();
      session.release(broken);
    }
  }

  #runSteps<Value>(steps: Steps<Value>, begin: readonly Statement[]): Promise<Value> {
    return this.withSession((session) => runSteps(session, steps, begin), begin.length > 0);
  }

  #checkoutInTime(): Promise<Connection> {
    return new Promise((resolve, reject) => {
      let late = false;
      const fail = (cause: unknown) => {
        late = true;
        clearTimeout(timer);
        reject(new NotConnected("No connection could be had.", { cause }));
      };
      const timer = setTimeout(() => fail(silence()), this.#timeoutMs);
      this.checkout().then((session) => {
        this.#contacted = true;
        clearTimeout(timer);
        if (late) session.release(false);
        else resolve(session);
      }, fail);
    });
  }

  #classifyNetwork(error: Error & { code?: unknown }): Failure | undefined {
    // Clients report some broken connections with no code at all, but never with these.
    if (error instanceof TypeError || error instanceof RangeError) return undefined;
    const code = typeof error.code === "string" ? error.code : "";
    if (/CERT|_SSL|_TLS|SIGNATURE/.test(code)) {
      return {
        kind: "invalid_config",
        message: `The TLS connection to the database failed (${code}). Check the URL's TLS parameters.`,
      };
    }
    const what = code === "ETIMEDOUT" ? "did not answer, or no pooled connection came free" : "cannot be reached";
    return {
      kind: WRONG_ADDRESS.has(code) && !this.#contacted ? "unavailable" : "lost",
      message: `The database server ${what}${code && ` (${code})`}. Check its address and that it is running.`,
    };
  }
}

/** Runs steps on a connection. With `begin`, which rides with their first statements, they end in a commit. */
export async function runSteps<Value>(
  session: Session,
  steps: Steps<Value>,
  begin: readonly Statement[] = [],
): Promise<Value> {
  let pending = begin;
  let next = steps.next([]);
  while (!next.done) {
    const results = next.value.length === 0 ? undefined : await session.send([...pending, ...next.value]);
    next = steps.next(results?.slice(pending.length) ?? []);
    if (results) pending = [];
  }
  if (begin.length > 0 && pending.length === 0) await session.send([COMMIT]);
  return next.value;
}

/** Breaks a connection on which no byte moves in either direction for a while, until the result is called. */
export function watchForSilence(socket: Socket, timeoutMs: number): () => void {
  const giveUp = () => socket.destroy(silence());
  socket.setTimeout(timeoutMs, giveUp);
  return () => socket.off("timeout", giveUp).setTimeout(0);
}

const silence = () => Object.assign(new Error("The database server did not answer in time."), { code: "ETIMEDOUT" });
