import type { Keep, Share } from "@threadkeep/core";
import type { LangGraphOptions } from "@threadkeep/langgraph";

/**
 * Verifies a request's login and returns the share of the data that it may reach, or `null` to refuse it.
 *
 * @example
 * const authenticate: Authenticate = async (request) => {
 *   const user = await verifyToken(request.headers.get("authorization"));
 *   return user ? { owner: user.id, namespace: ["users", user.id] } : null;
 * };
 */
export type Authenticate = (request: Request) => Share | null | undefined | Promise<Share | null | undefined>;

/** A compiled graph, a graph builder or a `createAgent` agent, or a function from a run's config to one of them. */
export type GraphSource = object;

/** Options of `createApp`. */
export interface AppOptions {
  keep: Keep;
  /** The graphs to run, by the name that clients give as `assistantId`. They are never modified. */
  graphs?: Readonly<Record<string, GraphSource>>;
  /** The `serde` and `classes` of `forLangGraph`, for every graph. A checkpointer that a graph brings is not used. */
  state?: LangGraphOptions;
  /** Without it, every request reaches all of the data. */
  authenticate?: Authenticate;
  /** The largest request body. Default 32 MiB. */
  maxBodyBytes?: number;
  /** Receives the failures whose details clients are not told. Default: `console.error`. */
  onError?: (error: unknown) => void;
}

/** Options of `serve`. */
export interface ServeOptions extends Omit<AppOptions, "graphs"> {
  /** Path to the `langgraph.json` that names the graphs. Open `keep` with the same file for its TTLs. */
  config?: string;
  /** Default 2024. With 0 the system picks one. */
  port?: number;
  /** Default `127.0.0.1`. An address that is not loopback needs authentication. */
  host?: string;
  /** Names that the `Host` header may hold beside the loopback ones, such as a reverse proxy's. */
  allowedHosts?: readonly string[];
  /** How long `close` waits for requests and runs before it cancels them. Default 25 seconds. */
  drainMs?: number;
}

/** A listening server. */
export interface Server {
  /** For the SDK's `apiUrl`. */
  readonly url: string;
  /** Stops listening and waits for the requests and runs under way. The keep stays open. */
  close(): Promise<void>;
}
