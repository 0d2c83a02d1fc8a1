import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { ThreadkeepError } from "@threadkeep/core";
import { checkCount, checkName, checkOptions } from "@threadkeep/core/internal";
import { assembleApp } from "../app.js";
import { ActiveRuns } from "../graphs/active-runs.js";
import type { ServeOptions, Server } from "../options.js";
import { readAppConfig } from "./app-config.js";
import { drainerOf } from "./drain.js";
import { admit, hostName, isLoopback } from "./front-door.js";
import { allowedOrigins, loadAuthenticate, loadGraphs } from "./load-app.js";
import { prepareFor } from "./prepare-process.js";

/** The port of `langgraph dev`, where its clients already look. */
const DEFAULT_PORT = 2024;
/** Inside the 30 seconds after which Kubernetes kills a process that it has asked to stop. */
const DEFAULT_DRAIN_MS = 25_000;
/** Longer than the minute for which load balancers reuse a connection, so they never write to one that is closing. */
const KEEP_ALIVE_MS = 65_000;
/** An item's namespace and key travel in the URL, at up to nine bytes a character. */
const MAX_HEADER_BYTES = 512 * 1024;

const OPTIONS = [
  "keep",
  "config",
  "port",
  "host",
  "allowedHosts",
  "drainMs",
  "state",
  "authenticate",
  "maxBodyBytes",
  "onError",
] as const;

/**
 * Serves a keep, and the graphs that a `langgraph.json` names, to the LangGraph SDK.
 *
 * @example
 * const keep = await open("agent.db", { config: "langgraph.json" });
 * const server = await serve({ keep, config: "langgraph.json" });
 */
export async function serve(options: ServeOptions): Promise<Server> {
  const {
    config: path,
    port = DEFAULT_PORT,
    host = "127.0.0.1",
    allowedHosts = [],
    drainMs = DEFAULT_DRAIN_MS,
    ...appOptions
  } = checkOptions(options, OPTIONS, "serve");
  checkName(host, "host");
  checkCount(drainMs, "drainMs");
  const config = await readAppConfig(path);
  const origins = allowedOrigins(config);
  await prepareFor(config);

  if (options.authenticate && config.root.at("auth").isSet) {
    throw config.root.at("auth").error("would be replaced by the authenticate option. Keep one of the two");
  }
  const authenticate = options.authenticate ?? (await loadAuthenticate(config));
  if (!authenticate && !isLoopback(host)) {
    const remedy = 'Add "auth": { "path": "./auth.ts:authenticate" } to langgraph.json, or listen on 127.0.0.1';
    throw new ThreadkeepError("invalid_config", `Listening on ${host} needs authentication. ${remedy}.`);
  }

  const runs = new ActiveRuns();
  const app = assembleApp({ ...appOptions, authenticate, graphs: await loadGraphs(config) }, runs);
  const name = isIPv6(host) ? `[${host}]` : host;
  const hosts = ["localhost", "127.0.0.1", "[::1]", name, ...allowedHosts].map(hostName);
  // Off loopback the server's names are not known here, and a page that borrows one still has no login.
  const admission = { hosts: isLoopback(host) || allowedHosts.length > 0 ? new Set(hosts) : undefined, origins };
  const listener = getRequestListener(app.fetch);
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: MAX_HEADER_BYTES },
    (request, response) => {
      // A client that keeps its connection busy would otherwise keep a closing server open.
      if (!server.listening) response.setHeader("connection", "close");
      if (admit(request, response, admission)) void listener(request, response);
    },
  );
  const close = drainerOf(server, runs, drainMs);
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem = code === "EADDRINUSE" ? "the port is in use. Choose another" : `${code}. Check the host and port`;
    throw new ThreadkeepError("invalid_config", `Cannot listen on ${name}:${port}: ${problem}.`, { cause });
  }

  return { url: `http://${name}:${(server.address() as AddressInfo).port}`, close };
}
