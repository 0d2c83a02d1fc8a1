/** An item's address apart from its key: labels, each a non-empty string. */
export type Namespace = readonly string[];

/**
 * Selects values by their fields.
 *
 * @example
 * { kind: "fact", "source.year": { $gte: 2020 }, $or: [{ pinned: true }, { score: { $gt: 0.5 } }] }
 */
export type Filter = Readonly<Record<string, unknown>>;

/** A stored value with its address and history. */
export interface Item<Value = Record<string, unknown>> {
  namespace: string[];
  key: string;
  value: Value;
  /** 1 when created, one more with every write. */
  version: number;
  createdAt: Date;
  updatedAt: Date;
  expiresAt: Date | null;
}

/** A search result. Only searches with a `query` give a score; higher is better. */
export interface SearchItem<Value = Record<string, unknown>> extends Item<Value> {
  score?: number;
}

/** Options of `store.get`. */
export interface GetOptions {
  /** Whether the read restarts the item's timer. Default: `store.ttl.refresh_on_read`. */
  refreshTtl?: boolean;
}

/** Options of `store.update`. */
export interface UpdateOptions {
  /** Minutes, or `null` for never. Left out, a live item keeps its TTL and a new one takes the policy's. */
  ttl?: number | null;
  /** Field paths to embed in place of `store.index.fields`, or `false` to embed nothing. */
  index?: false | readonly string[];
}

/** Options of `store.put`. */
export interface PutOptions extends UpdateOptions {
  /** Write only if the item has this version, or with `null` only if there is none. Otherwise `conflict`. */
  ifVersion?: number | null;
}

/** Options of `store.search`. */
export interface SearchOptions extends GetOptions {
  filter?: Filter;
  query?: string;
  /** How `query` ranks. Default: `vector` with a `store.index`, `text` without. */
  mode?: "vector" | "text" | "hybrid";
  /** Default 10. */
  limit?: number;
  offset?: number;
}

/** Options of `store.listNamespaces`. A `*` in `prefix` or `suffix` stands for any one label. */
export interface ListNamespacesOptions {
  prefix?: Namespace;
  suffix?: Namespace;
  /** Cuts longer namespaces to this many labels. */
  maxDepth?: number;
  /** Default 100. */
  limit?: number;
  offset?: number;
}

/** One step of `store.batch`. */
export type Operation =
  | ({ type: "get"; namespace: Namespace; key: string } & GetOptions)
  | ({ type: "put"; namespace: Namespace; key: string; value: unknown } & PutOptions)
  | { type: "delete"; namespace: Namespace; key: string }
  | ({ type: "search"; prefix: Namespace } & SearchOptions)
  | ({ type: "listNamespaces" } & ListNamespacesOptions);

/** What one step of `store.batch` resolves to. */
export type OperationResult<Step extends Operation> = Step extends { type: "get" }
  ? Item | null
  : Step extends { type: "search" }
    ? SearchItem[]
    : Step extends { type: "listNamespaces" }
      ? string[][]
      : undefined;

/**
 * Memory that outlives threads.
 *
 * @example
 * await keep.store.put(["users", "alice"], "profile", { language: "ko" }, { ttl: null });
 * const item = await keep.store.get(["users", "alice"], "profile");
 */
export interface BaseStore {
  /** The item, or `null` if there is none or it has expired. */
  get<Value = Record<string, unknown>>(
    namespace: Namespace,
    key: string,
    options?: GetOptions,
  ): Promise<Item<Value> | null>;
  /** Creates or replaces an item. */
  put(namespace: Namespace, key: string, value: unknown, options?: PutOptions): Promise<void>;
  /**
   * Replaces an item's value with what `change` makes of it, atomically across processes, and resolves to the
   * new value. `change` may be called more than once, so it should have no side effects.
   */
  update<Value = Record<string, unknown>>(
    namespace: Namespace,
    key: string,
    change: (value: Value | undefined) => Value | Promise<Value>,
    options?: UpdateOptions,
  ): Promise<Value>;
  /** Removes an item, if there is one. */
  delete(namespace: Namespace, key: string): Promise<void>;
  /** Items under a prefix of whole labels: best match first with a `query`, newest first without. */
  search<Value = Record<string, unknown>>(prefix: Namespace, options?: SearchOptions): Promise<SearchItem<Value>[]>;
  /** The namespaces that hold a live item, in order. */
  listNamespaces(options?: ListNamespacesOptions): Promise<string[][]>;
  /** Removes every item under a non-empty prefix and resolves to their number. */
  deleteNamespace(prefix: Namespace): Promise<number>;
  /** Runs operations in order, all or nothing. Reads see the batch's earlier writes. */
  batch<const Steps extends readonly Operation[]>(
    operations: Steps,
  ): Promise<{ -readonly [Index in keyof Steps]: OperationResult<Steps[Index]> }>;
  /** Embeds the items whose vectors do not fit the current `store.index`, and resolves to their number. */
  reindex(): Promise<number>;
}
