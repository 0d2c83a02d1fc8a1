import {
  type Operation as GraphOperation,
  BaseStore as GraphStore,
  type ListNamespacesOperation,
  type OperationResults,
} from "@langchain/langgraph";
import type { BaseStore, Operation } from "@threadkeep/core";
import { invalidInput } from "@threadkeep/core/internal";

/** Registered, because a graph that is loaded as CommonJS gets its own copy of this module. */
const FULL_STORE = Symbol.for("threadkeep.store");

/** LangGraph's store over a Threadkeep one. Its methods skip LangGraph's ban on `.` and `:` in labels. */
export class ThreadkeepStore extends GraphStore {
  readonly #store: BaseStore;

  constructor(store: BaseStore) {
    super();
    this.#store = store;
  }

  /** The full store behind a LangGraph one, if it is Threadkeep's. */
  static unwrap(store: unknown): BaseStore | undefined {
    return (store as Partial<ThreadkeepStore> | null | undefined)?.[FULL_STORE];
  }

  get [FULL_STORE](): BaseStore {
    return this.#store;
  }

  async batch<Operations extends GraphOperation[]>(operations: Operations): Promise<OperationResults<Operations>> {
    return (await this.#store.batch(operations.map(toOperation))) as OperationResults<Operations>;
  }

  override get(...[namespace, key]: Parameters<GraphStore["get"]>): ReturnType<GraphStore["get"]> {
    return this.#store.get(namespace, key);
  }

  override search(...[prefix, options]: Parameters<GraphStore["search"]>): ReturnType<GraphStore["search"]> {
    return this.#store.search(prefix, options);
  }

  override put(...[namespace, key, value, index]: Parameters<GraphStore["put"]>): Promise<void> {
    if (value === null) return this.delete(namespace, key);
    return this.#store.put(namespace, key, value, { index: index ?? undefined });
  }

  override delete(namespace: string[], key: string): Promise<void> {
    return this.#store.delete(namespace, key);
  }

  override listNamespaces(...[options]: Parameters<GraphStore["listNamespaces"]>): Promise<string[][]> {
    return this.#store.listNamespaces(options);
  }

  /** LangGraph stringifies configs that hold the store. */
  toJSON(): string {
    return "[ThreadkeepStore]";
  }
}

function toOperation(operation: GraphOperation): Operation {
  if ("namespacePrefix" in operation) {
    const { namespacePrefix, filter, query, limit, offset } = operation;
    return {
      type: "search",
      prefix: namespacePrefix,
      filter: filter ?? undefined,
      query: query || undefined,
      limit,
      offset,
    };
  }
  if (!("key" in operation)) return toListNamespaces(operation);
  const { namespace, key } = operation;
  if (!("value" in operation)) return { type: "get", namespace, key };
  if (operation.value === null) return { type: "delete", namespace, key };
  return { type: "put", namespace, key, value: operation.value, index: operation.index ?? undefined };
}

function toListNamespaces({ matchConditions = [], maxDepth, limit, offset }: ListNamespacesOperation): Operation {
  const pathOf = (type: string): string[] | undefined =>
    matchConditions.find(({ matchType }) => matchType === type)?.path;
  const [prefix, suffix] = [pathOf("prefix"), pathOf("suffix")];
  if (matchConditions.length > Number(prefix !== undefined) + Number(suffix !== undefined)) {
    throw invalidInput("matchConditions takes at most one prefix and one suffix.");
  }
  return { type: "listNamespaces", prefix, suffix, maxDepth, limit, offset };
}
