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

/** One stand-in for each run under way, by a name of its own: the embed server writes onto the graphs it is given. */
const standIns: Record<string, Graph> = {};

let server: Promise<ReturnType<EmbedModule["createEmbedServer"]>> | undefined;

/**
 * Has the embed server run `body`, and resolves to the run's id and its server-sent events. `ended` is called once they
 * have all been read. The route without a thread is used, because the other takes only UUIDs and never forgets one.
 */
export async function embeddedRun(body: object, execute: Execute, ended: () => void) {
  server ??= loadEmbedModule().then((embed) => embed.createEmbedServer({ ...NO_PERSISTENCE, graph: standIns }));
  const name = randomUUID();
  const headers = { "content-type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify({ ...body, assistant_id: name }) };
  const embed = await server;
  standIns[name] = { streamEvents: execute } as unknown as Graph;
  const response = await embed.request("/runs/stream", request);

  const runId = response.headers.get("content-location")?.split("/").at(-1);
  if (!runId) {
    delete standIns[name];
    throw new Error(`The embed server refused a run with status ${response.status}.`);
  }
  async function* events(): AsyncGenerator<Uint8Array> {
    try {
      yield* response.body ?? [];
    } finally {
      delete standIns[name];
      ended();
    }
  }
  return { runId, events: events() };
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
