import { randomUUID } from "node:crypto";
import type { Graph } from "./graphs.js";

type EmbedModule = typeof import("@langchain/langgraph-api/experimental/embed");
type EmbedOptions = Parameters<EmbedModule["createEmbedServer"]>[0];

/** The options that the embed server runs a graph with. */
export type RunConfig = Omit<Parameters<Graph["streamEvents"]>[1], "version" | "encoding"> & { version?: "v2" };

/** Stands where the embed server expects a graph. */
export type Execute = (input: unknown, config: RunConfig) => AsyncIterable<unknown>;

/** The embed server keeps nothing: the caller owns the thread, and `execute` brings its own checkpointer and store. */
const NO_PERSISTENCE = {
  threads: { get: async () => ({}), set: async () => ({}), delete: async () => {} },
} as unknown as Omit<EmbedOptions, "graph">;

const FATAL_EVENTS = ["uncaughtException", "unhandledRejection"];

let embedModule: Promise<EmbedModule> | undefined;

/**
 * Has the embed server run `body`, and resolves to the run's id and its server-sent events. Each run gets a server of
 * its own, because one remembers every thread that it has seen and assigns its persistence onto its graphs. It is
 * given a made-up thread id, because it takes only UUIDs.
 */
export async function embeddedRun(body: object, execute: Execute) {
  embedModule ??= loadEmbedModule();
  const graph = { streamEvents: execute } as unknown as Graph;
  const server = (await embedModule).createEmbedServer({ ...NO_PERSISTENCE, graph: { graph } });
  const response = await server.request(`/threads/${randomUUID()}/runs/stream`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ ...body, assistant_id: "graph" }),
  });
  const runId = response.headers.get("content-location")?.split("/").at(-1);
  if (!runId || !response.body) throw new Error(`The embed server refused a run with status ${response.status}.`);
  return { runId, events: response.body as AsyncIterable<Uint8Array> };
}

/** Loading it installs handlers that log and swallow every uncaught error of the host process. They are taken out. */
async function loadEmbedModule(): Promise<EmbedModule> {
  const emitter: NodeJS.EventEmitter = process;
  const before = new Set(FATAL_EVENTS.flatMap((event) => emitter.listeners(event)));
  const loaded = await import("@langchain/langgraph-api/experimental/embed");
  for (const event of FATAL_EVENTS) {
    for (const listener of emitter.listeners(event)) {
      if (!before.has(listener) && String(listener).includes("logError(")) emitter.off(event, listener as () => void);
    }
  }
  return loaded;
}
