import { once } from "node:events";
import type { Server } from "node:http";
import type { Socket } from "node:net";
import type { ActiveRuns } from "../graphs/active-runs.js";

const IDLE_CHECK_MS = 20;
/** How long cancelled runs have to tell their clients. A connection that has done so closes sooner. */
const FAREWELL_MS = 2000;

/** Makes the function that closes a server. It waits `drainMs` for requests and runs, and then cancels them. */
export function drainerOf(server: Server, runs: ActiveRuns, drainMs: number): () => Promise<void> {
  const sockets = new Set<Socket>();
  server.on("connection", (socket) => {
    sockets.add(socket);
    socket.once("close", () => sockets.delete(socket));
  });

  function closeIdle(): void {
    server.closeIdleConnections();
    // Browsers and `fetch` open connections ahead of need, and Node does not count those as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  }

  async function drain(): Promise<void> {
    // Node closes only the connections that are idle at the moment it is asked.
    const idleCheck = setInterval(closeIdle, IDLE_CHECK_MS);
    const deadline = setTimeout(() => {
      runs.cancelAll();
      void runs.idle().then(() => setTimeout(() => server.closeAllConnections(), FAREWELL_MS).unref());
    }, drainMs);
    await once(server.close(), "close");
    await runs.idle();
    clearInterval(idleCheck);
    clearTimeout(deadline);
  }

  let closed: Promise<void> | undefined;
  return () => (closed ??= drain());
}
