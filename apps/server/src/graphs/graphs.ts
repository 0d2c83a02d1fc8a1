import type { LangGraphRunnableConfig, Pregel } from "@langchain/langgraph";
import { type Thread, ThreadkeepError } from "@threadkeep/core";
import type { LangGraphOptions } from "@threadkeep/langgraph";
import type { Caller } from "../caller.js";
import { HttpError } from "../http/errors.js";
import type { GraphSource } from "../options.js";

// biome-ignore lint/suspicious/noExplicitAny: the server knows nothing of a graph's nodes, channels or state.
export type Graph = Pregel<any, any, any, any, any>;

type Factory = (config: LangGraphRunnableConfig) => unknown;

/** The graphs that an app serves. */
export class Graphs {
  readonly #byName = new Map<string, Graph | Factory>();
  /** Without authentication every request has the same caller, so its copies are made once. */
  readonly #copies = new WeakMap<Caller, WeakMap<Graph, Graph>>();
  readonly #state: LangGraphOptions | undefined;

  constructor(sources: Readonly<Record<string, GraphSource>>, state?: LangGraphOptions) {
    this.#state = state;
    for (const [name, source] of Object.entries(sources)) {
      this.#byName.set(name, typeof source === "function" ? (source as Factory) : compiled(source, name));
    }
  }

  /** A copy of the named graph that reaches only the caller's data. */
  async named(name: string, caller: Caller, config: LangGraphRunnableConfig): Promise<Graph> {
    const source = this.#byName.get(name);
    if (!source) throw new HttpError("not_found", `There is no graph with that name. ${this.#served()}`);
    const graph = typeof source === "function" ? compiled(await source(withUser(config, caller)), name) : source;

    const copies = this.#copies.get(caller) ?? new WeakMap<Graph, Graph>();
    this.#copies.set(caller, copies);
    const copy = copies.get(graph) ?? (await bind(graph, caller, this.#state));
    copies.set(graph, copy);
    return copy;
  }

  /** The graph that a thread's `graph_id` names, if it is served. A thread without one belongs to the only graph. */
  async ofThread(thread: Thread, caller: Caller): Promise<Graph | undefined> {
    const name = thread.metadata.graph_id ?? (this.#byName.size === 1 ? [...this.#byName.keys()][0] : undefined);
    if (typeof name !== "string" || !this.#byName.has(name)) return undefined;
    return this.named(name, caller, { configurable: { thread_id: thread.id, graph_id: name } });
  }

  /** The error for a thread whose state cannot be read or written because its graph is not here. */
  unknownGraph(): HttpError {
    const remedy = "Set graph_id in the thread's metadata to a served graph.";
    return new HttpError("invalid_input", `The thread's state needs its graph. ${remedy} ${this.#served()}`);
  }

  #served(): string {
    const names = [...this.#byName.keys()];
    return names.length === 0 ? "This server has no JavaScript graphs." : `This server has: ${names.join(", ")}.`;
  }
}

/** The config with the verified login where LangGraph looks for `runtime.serverInfo.user`. */
export function withUser(config: LangGraphRunnableConfig, { share }: Caller): LangGraphRunnableConfig {
  if (!share) return config;
  const user = { identity: share.owner, namespace: share.namespace };
  const configurable = { ...config.configurable, langgraph_auth_user: user, langgraph_auth_user_id: share.owner };
  return { ...config, configurable };
}

let binding: Promise<typeof import("@threadkeep/langgraph")> | undefined;

async function bind(graph: Graph, { scope, share }: Caller, state?: LangGraphOptions): Promise<Graph> {
  // Loaded on first use, so that a server of persistence alone never loads LangChain.
  binding ??= import("@threadkeep/langgraph");
  const copy = Object.assign(graph.withConfig({}), (await binding).forLangGraph(scope, state));
  // A node cache is keyed by input alone, so it would hand one user what a node made from another's store.
  if (share) copy.cache = undefined;
  return copy;
}

/** Checked by shape, because an app may load its own copy of LangGraph. */
function compiled(source: unknown, name: string): Graph {
  const given = source as { compile?: () => unknown; graph?: unknown } | null | undefined;
  const candidates = [typeof given?.compile === "function" ? given.compile() : given?.graph, given];
  const graph = candidates.find((candidate) => (candidate as Graph | undefined)?.lg_is_pregel === true);
  if (graph) return graph as Graph;
  const allowed = "a compiled graph, a graph builder, an agent, or a function that returns one";
  throw new ThreadkeepError("invalid_config", `The graph ${JSON.stringify(name)} must be ${allowed}.`);
}
