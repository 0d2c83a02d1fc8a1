import { ThreadkeepError } from "@threadkeep/core";
import type { DdlDialect } from "../schema/ddl.js";
import type { Dialect } from "./dialect.js";
import type { Driver, Failure } from "./driver.js";
import { Leases, NotConnected } from "./leases.js";
import { runSteps, type Session } from "./session.js";
import { COMMIT, type Result, ROLLBACK, type Statement, type Steps } from "./statement.js";

/** Failures that leave a connection fit for more work. */
const HARMLESS = new Set<Failure["kind"] | undefined>(["transient", "duplicate", "stopped", "schema_mismatch"]);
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
  readonly #leases: Leases<Connection>;

  /** `ownsPool`: nothing else uses the pool, so a connection may be kept from one call to the next. */
  constructor(timeoutMs: number, ownsPool: boolean) {
    this.#leases = new Leases(() => this.checkout(), timeoutMs, ownsPool);
  }

  /** Takes a connection from the pool. */
  protected abstract checkout(): Promise<Connection>;
  /** What an error means that the server, or the client's own checks, reported. `undefined` for all others. */
  protected abstract classifyReported(error: Error): Failure | undefined;
  abstract migrate(steps: Steps<void>): Promise<void>;
  abstract bytes(tables: readonly string[]): Promise<number>;
  /** Lets go of the pool, once every connection has been handed back. */
  protected abstract leavePool(): void;
  /**
   * A whole transaction of these statements for one round trip, in which a guard that matches no row raises an error
   * of the kind `stopped`. Without one, the guards' results are awaited before the commit is sent.
   */
  protected inOneTrip?(statements: readonly Statement[], session: Connection): Statement[] | undefined;

  query<Row>(statement: Statement<Row>): Promise<Row[]> {
    return this.withSession(async (session) => ((await session.send([statement]))[0] as Result<Row>).rows);
  }

  read<Value>(steps: Steps<Value>): Promise<Value> {
    return this.#runSteps(steps, []);
  }

  transaction<Value>(steps: Steps<Value>): Promise<Value> {
    return this.#runSteps(steps, this.begin);
  }

  batch(statements: readonly Statement[]): Promise<boolean> {
    let begins = true;
    return this.withSession(
      async (session) => {
        const whole = this.inOneTrip?.(statements, session);
        begins = !whole || whole.at(-1) === COMMIT;
        const results = await session.send(whole ?? [...this.begin, ...statements]);
        if (whole) return true;
        const passed = statements.every(({ guard }, at) => !guard || results[this.begin.length + at]?.changed);
        await session.send([passed ? COMMIT : ROLLBACK]);
        return passed;
      },
      () => begins,
    );
  }

  close(): void {
    this.#leases.close();
    this.leavePool();
  }

  classify(error: unknown): Failure | undefined {
    if (!(error instanceof Error)) return undefined;
    const connecting = error instanceof NotConnected;
    const cause = connecting ? (error.cause as Error) : error;
    const failure = this.classifyReported(cause) ?? this.#classifyNetwork(cause, connecting);
    return connecting && failure?.kind === "lost" ? { ...failure, kind: "transient" } : failure;
  }

  /** Runs `work` on one connection. If it fails after it has `begun` a transaction, that is rolled back. */
  protected async withSession<Value>(
    work: (session: Connection) => Promise<Value>,
    begun?: () => boolean,
  ): Promise<Value> {
    const lease = this.#leases.spare() ?? (await this.#leases.take());
    const { session } = lease;
    let broken = false;
    try {
      return await work(session);
    } catch (error) {
      // The errors of steps are no fault of the connection. They arrive wrapped, or as Threadkeep's own.
      const fromServer = error instanceof Error && !(error instanceof ThreadkeepError);
      broken = fromServer && !HARMLESS.has(this.classify(error)?.kind);
      if (!broken && begun?.()) {
        await session.send([ROLLBACK]).catch(() => {
          broken = true;
        });
      }
      throw error;
    } finally {
      this.#leases.giveBack(lease, broken);
    }
  }

  #runSteps<Value>(steps: Steps<Value>, begin: readonly Statement[]): Promise<Value> {
    return this.withSession(
      (session) => runSteps(session, steps, begin),
      () => begin.length > 0,
    );
  }

  #classifyNetwork(error: Error & { code?: unknown }, connecting: boolean): Failure | undefined {
    // Clients report some broken connections with no code at all, but never with these.
    if (error instanceof TypeError || error instanceof RangeError) return undefined;
    const code = typeof error.code === "string" ? error.code : "";
    // Later, a TLS error is one more way for a connection to break, perhaps after a commit.
    if (connecting && /CERT|_SSL|_TLS|SIGNATURE/.test(code)) {
      return {
        kind: "invalid_config",
        message: `The TLS connection to the database failed (${code}). Check the URL's TLS parameters.`,
      };
    }
    const what = code === "ETIMEDOUT" ? "did not answer, or no pooled connection came free" : "cannot be reached";
    return {
      kind: WRONG_ADDRESS.has(code) && !this.#leases.contacted ? "unavailable" : "lost",
      message: `The database server ${what}${code && ` (${code})`}. Check its address and that it is running.`,
    };
  }
}
