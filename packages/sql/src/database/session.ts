import type { Socket } from "node:net";
import { COMMIT, type Result, type Statement, type Steps } from "./statement.js";

/** One connection, taken from a pool. */
export interface Session {
  readonly socket: Socket;
  /** Runs statements in order, and stops at the first error. */
  send(statements: readonly Statement[]): Promise<Result[]>;
  /** Hands the connection back. A broken one leaves the pool. */
  release(broken: boolean): void;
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

/** The error for a server that kept silent for too long. */
export function silence(): Error {
  return Object.assign(new Error("The database server did not answer in time."), { code: "ETIMEDOUT" });
}
