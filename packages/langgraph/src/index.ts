import type { BaseCheckpointSaver, BaseStore as GraphStore } from "@langchain/langgraph";
import type { BaseStore, Scope } from "@threadkeep/core";
import { checkOptions, invalidInput } from "@threadkeep/core/internal";
import type { Serde } from "./custom-serde.js";
import { type KeptClass, LangChainTypes } from "./langchain-types.js";
import { ThreadkeepSaver } from "./threadkeep-saver.js";
import { ThreadkeepStore } from "./threadkeep-store.js";

/** Options of {@link forLangGraph}. */
export interface LangGraphOptions {
  /** Serializes each channel's value and each pending write, for instance to encrypt it. Metadata stays plain. */
  serde?: Serde;
  /** The application's classes that may be in thread state, each under a name that is stored with its instances. */
  classes?: Readonly<Record<string, KeptClass>>;
}

const STANDARD_TYPES = new LangChainTypes();

/**
 * A checkpoint saver and a store for `compile` or `createAgent`.
 *
 * @example
 * const graph = builder.compile(forLangGraph(keep));
 */
export function forLangGraph(
  keep: Scope,
  options: LangGraphOptions = {},
): { checkpointer: BaseCheckpointSaver; store: GraphStore } {
  if (!keep?.checkpointer) throw invalidInput("forLangGraph takes what `await open(...)` gives, or a scope of it.");
  const { serde, classes } = checkOptions(options, ["serde", "classes"], "forLangGraph");
  const types = classes ? new LangChainTypes(classes) : STANDARD_TYPES;
  return { checkpointer: new ThreadkeepSaver(keep, types, serde), store: new ThreadkeepStore(keep.store) };
}

/**
 * The full store inside a node or tool, where `runtime.store` drops `ttl` and `index` and cannot list namespaces.
 *
 * @example
 * await storeOf(runtime).put(["drafts"], "latest", draft, { ttl: 60 });
 */
export function storeOf(runtime: { store?: unknown }): BaseStore {
  const given = runtime?.store as { store?: unknown } | undefined;
  const store = ThreadkeepStore.unwrap(given) ?? ThreadkeepStore.unwrap(given?.store);
  if (!store) throw invalidInput("This graph has no Threadkeep store. Compile it with forLangGraph(keep).");
  return store;
}
