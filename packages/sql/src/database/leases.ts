import { type Session, silence, watchForSilence } from "./session.js";

/** No connection could be had, so nothing was sent. */
export class NotConnected extends Error {}

/** A connection that is out of its pool, and watched for silence. */
export interface Lease<Connection> {
  readonly session: Connection;
  readonly unwatch: () => void;
}

/** Covers the calls of a turn, and is the longest that a process which never closes waits to exit. */
const SPARE_MS = 20;

/**
 * Takes connections from a pool within a time limit. Those of Threadkeep's own pool are kept for a moment after use:
 * the next call then sends at once, where the pool would answer only after all pending promises have run.
 */
export class Leases<Connection extends Session> {
  /** Whether a connection was ever had. */
  contacted = false;
  readonly #checkout: () => Promise<Connection>;
  readonly #timeoutMs: number;
  readonly #spares: Lease<Connection>[] = [];
  #keepsSpares: boolean;
  #waiting = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(checkout: () => Promise<Connection>, timeoutMs: number, keepsSpares: boolean) {
    this.#checkout = checkout;
    this.#timeoutMs = timeoutMs;
    this.#keepsSpares = keepsSpares;
  }

  /** A connection that can be had without waiting. */
  spare(): Lease<Connection> | undefined {
    for (let lease = this.#spares.pop(); lease; lease = this.#spares.pop()) {
      if (lease.session.socket.writable) return lease;
      release(lease, true);
    }
    return undefined;
  }

  take(): Promise<Lease<Connection>> {
    this.#waiting++;
    return new Promise<Lease<Connection>>((resolve, reject) => {
      let late = false;
      const fail = (cause: unknown) => {
        late = true;
        clearTimeout(timer);
        reject(new NotConnected("No connection could be had.", { cause }));
      };
      const timer = setTimeout(() => fail(silence()), this.#timeoutMs);
      this.#checkout().then((session) => {
        this.contacted = true;
        clearTimeout(timer);
        if (late) session.release(false);
        else resolve({ session, unwatch: watchForSilence(session.socket, this.#timeoutMs) });
      }, fail);
    }).finally(() => this.#waiting--);
  }

  giveBack(lease: Lease<Connection>, broken: boolean): void {
    if (broken || !this.#keepsSpares || this.#waiting > 0) {
      release(lease, broken);
      return;
    }
    this.#spares.push(lease);
    this.#timer ??= setTimeout(() => this.#releaseSpares(), SPARE_MS).unref();
  }

  /** Hands back what is kept, and keeps nothing from now on. */
  close(): void {
    this.#keepsSpares = false;
    this.#releaseSpares();
  }

  #releaseSpares(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const lease of this.#spares.splice(0)) release(lease, !lease.session.socket.writable);
  }
}

function release({ session, unwatch }: Lease<Session>, broken: boolean): void {
  unwatch();
  if (broken) session.socket.destroy();
  session.release(broken);
}
