import type { IncomingMessage, ServerResponse } from "node:http";
import { BlockList, isIP } from "node:net";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Whether a name or address can only mean this machine. */
export function isLoopback(host: string): boolean {
  const version = isIP(host);
  return version === 0 ? host === "localhost" : LOOPBACK.check(host, version === 4 ? "ipv4" : "ipv6");
}

/** A host as it is compared: in lower case and without a port. */
export function hostName(host: string): string {
  return host.replace(/:\d+$/, "").toLowerCase();
}

/** Whom a server answers. */
export interface Admission {
  /** Each {@link hostName} that the `Host` header may hold, or `undefined` for any. */
  hosts: ReadonlySet<string> | undefined;
  origins: readonly string[];
}

/**
 * Keeps web pages out. A page elsewhere gives itself away by its `Origin`, and one whose name was pointed at this
 * machine by its `Host`. Returns whether the request goes on; if not, it has been answered.
 */
export function admit(request: IncomingMessage, response: ServerResponse, { hosts, origins }: Admission): boolean {
  const { host = "", origin } = request.headers;
  if (hosts && !hosts.has(hostName(host))) {
    return refuse(response, "The Host header names another server. To serve under that name, allow it as a host.");
  }
  if (origin === undefined || origin === `http://${host}` || origin === `https://${host}`) return true;
  if (!origins.includes(origin)) {
    return refuse(response, "Pages of that origin are not served. List it in http.cors.allow_origins.");
  }
  response.setHeader("access-control-allow-origin", origin);
  response.setHeader("access-control-allow-credentials", "true");
  response.setHeader("access-control-expose-headers", "content-location");
  response.setHeader("vary", "origin");
  if (request.method !== "OPTIONS") return true;
  response.setHeader("access-control-allow-methods", "GET, POST, PUT, PATCH, DELETE");
  response.setHeader("access-control-allow-headers", request.headers["access-control-request-headers"] ?? "");
  response.writeHead(204).end();
  return false;
}

function refuse(response: ServerResponse, message: string): false {
  response.writeHead(403, { "content-type": "application/json" }).end(JSON.stringify({ error: "forbidden", message }));
  return false;
}
