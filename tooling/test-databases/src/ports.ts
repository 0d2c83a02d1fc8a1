import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { HOST } from "./recipes.js";

/** A TCP port that nothing listens on, and that no other call in any process is given while this process lives. */
export async function freePort(): Promise<number> {
  // Below the range that outgoing connections draw from.
  const port = randomInt(15_000, 32_000);
  // The UDP port of the same number is the claim, which also holds while a server is starting or is down.
  const claim = createSocket("udp4").unref();
  try {
    await once(claim.bind(port, HOST), "listening");
    const probe = createServer().listen(port, HOST);
    await once(probe, "listening");
    await once(probe.close(), "close");
    return port;
  } catch (error) {
    claim.close();
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
}
