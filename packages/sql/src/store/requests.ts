import {
  LIMITS,
  type ListNamespacesOptions,
  type Namespace,
  type Operation,
  type PutOptions,
  type SearchOptions,
  ThreadkeepError,
} from "@threadkeep/core";
import {
  type Condition,
  capture,
  checkCount,
  checkNamespace,
  checkOptions,
  checkRecord,
  checkTtl,
  defaultItemTtl,
  invalidInput,
  isUnder,
  type Policy,
  parseFilter,
  TextQuery,
} from "@threadkeep/core/internal";
import type { Reach } from "../engine.js";
import { type Address, addressOf } from "./address.js";
import { type Content, contentOf } from "./content.js";
import type { Indexer, VectorQuery } from "./indexer.js";

/** What must be there for a put to go ahead: a live item with this version or stamp, or none. */
export type Expectation = { readonly column: "version" | "stamp"; readonly value: number } | "absent";

export interface Get {
  readonly type: "get";
  readonly address: Address;
  readonly refresh: boolean;
}

export interface Put extends Content {
  readonly type: "put";
  /** The `ttl` column: the caller's, or with `keepsTtl` the policy's, which only a new item takes. */
  readonly ttl: number | null;
  readonly keepsTtl: boolean;
  expects: Expectation | undefined;
  /** The database's time, if the put must share it with the others of its batch. */
  at: number | null;
}

export interface Delete {
  readonly type: "delete";
  readonly address: Address;
}

export interface Search {
  readonly type: "search";
  readonly prefix: Namespace;
  readonly filter: Condition | undefined;
  readonly text: TextQuery | undefined;
  readonly meaning: VectorQuery | undefined;
  readonly limit: number;
  readonly offset: number;
  readonly refresh: boolean;
}

export interface Listing {
  readonly type: "listNamespaces";
  /** Literal labels, `*` among them, that every listed namespace starts with. */
  readonly under: Namespace;
  readonly prefix: Namespace;
  readonly suffix: Namespace;
  readonly maxDepth: number;
  readonly limit: number;
  readonly offset: number;
}

export type Write = Put | Delete;
export type Read = Get | Search | Listing;

const MODES: readonly unknown[] = ["vector", "text", "hybrid"];
const SEARCH_OPTIONS = ["filter", "query", "mode", "limit", "offset", "refreshTtl"] as const;

/** Turns a caller's arguments into checked, private requests. Every path to an item passes its scope check. */
export class Requests {
  readonly #policy: Policy["items"];
  readonly #indexer: Indexer;
  /** The prefix that this view is confined to, or `undefined` if it reaches nothing. */
  readonly root: Namespace | undefined;

  constructor(policy: Policy["items"], indexer: Indexer, reach: Reach<Namespace>) {
    this.#policy = policy;
    this.#indexer = indexer;
    if (reach !== "none") this.root = reach === "all" ? [] : reach.only;
  }

  operation(operation: Operation): Read | Write {
    const { type, ...rest } = checkRecord(operation, "An operation");
    if (type === "listNamespaces") return this.listing(rest);
    if (type === "search") {
      const { prefix, ...options } = rest;
      return this.search(prefix, options);
    }
    const { namespace, key, ...options } = rest;
    if (type === "get") return this.get(namespace, key, options);
    if (type === "delete") {
      checkOptions(rest, ["namespace", "key"], "A delete operation");
      return this.delete(namespace, key);
    }
    if (type !== "put") throw invalidInput("An operation's type must be get, put, delete, search or listNamespaces.");
    if (!("value" in options)) throw invalidInput("A put operation needs a value.");
    const { value, ...putOptions } = options;
    return this.put(this.address(namespace, key), value, putOptions);
  }

  address(namespace: unknown, key: unknown): Address {
    const address = addressOf(namespace, key);
    this.checkInside(address.namespace);
    return address;
  }

  checkInside(namespace: Namespace): void {
    if (!this.root || !isUnder(namespace, this.root)) throw forbidden();
  }

  get(namespace: unknown, key: unknown, options: { refreshTtl?: unknown } = {}): Get {
    const { refreshTtl } = checkOptions(options, ["refreshTtl"], "store.get");
    return { type: "get", address: this.address(namespace, key), refresh: this.#refresh(refreshTtl) };
  }

  put(address: Address, value: unknown, options: PutOptions = {}): Put {
    const { ttl, index, ifVersion } = checkOptions(options, ["ttl", "index", "ifVersion"], "store.put");
    const ttlMs = checkTtl(ttl);
    const expects = expectationOf(ifVersion);
    const tree = capture(value);
    return Object.assign(contentOf(address, tree, this.#indexer.plan(tree, index)), {
      type: "put" as const,
      ttl: ttlMs === undefined ? defaultItemTtl(this.#policy, address.namespace) : (ttlMs ?? 0),
      keepsTtl: ttlMs === undefined,
      expects,
      at: null,
    });
  }

  delete(namespace: unknown, key: unknown): Delete {
    return { type: "delete", address: this.address(namespace, key) };
  }

  search(prefix: unknown, options: SearchOptions = {}): Search {
    const given = checkOptions(options, SEARCH_OPTIONS, "store.search");
    const { filter, query = "", limit = 10, offset = 0, mode = this.#indexer.dims ? "vector" : "text" } = given;
    if (!MODES.includes(mode)) throw invalidInput("mode must be vector, text or hybrid.");
    if (typeof query !== "string") throw invalidInput("query must be a string.");
    if (query.length > LIMITS.queryLength) {
      throw new ThreadkeepError("too_large", `The query is longer than ${LIMITS.queryLength} characters. Shorten it.`);
    }
    const ranked = query.trim() !== "";
    if (ranked && mode !== "text" && !this.#indexer.dims) {
      throw new ThreadkeepError("invalid_config", `A ${mode} search needs \`store.index\` in the configuration.`);
    }
    checkCount(limit, "limit");
    return {
      type: "search",
      prefix: this.#confined(checkNamespace(prefix, "A search's prefix", 0)),
      filter: filter === undefined ? undefined : parseFilter(filter),
      text: ranked && mode !== "vector" ? new TextQuery(query) : undefined,
      meaning: ranked && mode !== "text" ? { text: query } : undefined,
      limit: this.root ? limit : 0,
      offset: checkCount(offset, "offset"),
      refresh: this.#refresh(given.refreshTtl),
    };
  }

  listing(options: ListNamespacesOptions = {}): Listing {
    const given = checkOptions(options, ["prefix", "suffix", "maxDepth", "limit", "offset"], "store.listNamespaces");
    const { prefix = [], suffix = [], maxDepth = LIMITS.labels, limit = 100, offset = 0 } = given;
    const pattern = checkNamespace(prefix, "prefix", 0);
    const root = this.root ?? [];
    const wildcard = pattern.indexOf("*", root.length);
    const labels = wildcard < 0 ? pattern : pattern.slice(0, wildcard);
    checkCount(limit, "limit");
    return {
      type: "listNamespaces",
      under: this.#confined(labels.map((label, index) => (label === "*" ? (root[index] ?? label) : label))),
      prefix: pattern,
      suffix: checkNamespace(suffix, "suffix", 0),
      maxDepth: checkCount(maxDepth, "maxDepth", 1),
      limit: this.root ? limit : 0,
      offset: checkCount(offset, "offset"),
    };
  }

  /** A prefix above the scope's own stands for the scope's. One beside it is refused. */
  #confined(prefix: Namespace): Namespace {
    const root = this.root ?? [];
    if (isUnder(root, prefix)) return root;
    this.checkInside(prefix);
    return prefix;
  }

  #refresh(option: unknown = this.#policy.refreshOnRead): boolean {
    if (typeof option !== "boolean") throw invalidInput("refreshTtl must be true or false.");
    return option;
  }
}

function expectationOf(ifVersion: unknown): Expectation | undefined {
  if (ifVersion === undefined) return undefined;
  return ifVersion === null ? "absent" : { column: "version", value: checkCount(ifVersion, "ifVersion") };
}

function forbidden(): ThreadkeepError {
  return new ThreadkeepError("forbidden", "That namespace is outside this scope. Use one under the scope's own.");
}
