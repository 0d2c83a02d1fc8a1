import { setTimeout as sleep } from "node:timers/promises";
import {
  type BaseStore,
  type GetOptions,
  type Item,
  type ListNamespacesOptions,
  type Namespace,
  type Operation,
  type OperationResult,
  type PutOptions,
  type SearchItem,
  type SearchOptions,
  ThreadkeepError,
  type UpdateOptions,
} from "@threadkeep/core";
import { checkNamespace, checkOptions, checkTtl, invalidInput, revive } from "@threadkeep/core/internal";
import type { Calls } from "../calls.js";
import type { Reach } from "../engine.js";
import type { Address } from "./address.js";
import { checkIndexOption, indexOptionOf } from "./indexer.js";
import { treeOf } from "./item-row.js";
import { reindex } from "./reindex.js";
import { type Read, Requests } from "./requests.js";
import { getItem, runBatch, runRead, runWrites } from "./run-batch.js";
import type { StoreTools } from "./store-tools.js";

/** Each lost attempt is another writer's success, so this many in a row mean that something never stops writing. */
const MAX_UPDATE_ATTEMPTS = 200;
const MAX_BACKOFF_MS = 50;

/** One view of the store: all of it, or one prefix's share. */
export class SqlStore implements BaseStore {
  readonly #tools: StoreTools;
  readonly #calls: Calls;
  readonly #requests: Requests;

  constructor(tools: StoreTools, reach: Reach<Namespace>) {
    this.#tools = tools;
    this.#calls = tools.context.calls;
    this.#requests = new Requests(tools.context.policy.items, tools.indexer, reach);
  }

  get<Value>(namespace: Namespace, key: string, options?: GetOptions): Promise<Item<Value> | null> {
    return this.#calls.run(
      () => getItem(this.#tools, this.#requests.get(namespace, key, options)) as Promise<Item<Value> | null>,
    );
  }

  put(namespace: Namespace, key: string, value: unknown, options?: PutOptions): Promise<void> {
    return this.#calls.run(() =>
      runWrites(this.#tools, [this.#requests.put(this.#requests.address(namespace, key), value, options)]),
    );
  }

  update<Value>(
    namespace: Namespace,
    key: string,
    change: (value: Value | undefined) => Value | Promise<Value>,
    options: UpdateOptions = {},
  ): Promise<Value> {
    return this.#calls.run(() => {
      const address = this.#requests.address(namespace, key);
      const { ttl, index } = checkOptions(options, ["ttl", "index"], "store.update");
      const fields = checkIndexOption(index);
      checkTtl(ttl);
      if (typeof change !== "function") throw invalidInput("store.update takes a function that makes the new value.");
      const checked = { ttl, index: fields ? fields.paths : fields };
      return this.#tools.updateTurns.take(address.text, () => this.#update(address, change, checked));
    });
  }

  delete(namespace: Namespace, key: string): Promise<void> {
    return this.#calls.run(() => runWrites(this.#tools, [this.#requests.delete(namespace, key)]));
  }

  search<Value>(prefix: Namespace, options?: SearchOptions): Promise<SearchItem<Value>[]> {
    return this.#one(() => this.#requests.search(prefix, options));
  }

  listNamespaces(options?: ListNamespacesOptions): Promise<string[][]> {
    return this.#one(() => this.#requests.listing(options));
  }

  deleteNamespace(prefix: Namespace): Promise<number> {
    return this.#calls.run(async () => {
      const labels = checkNamespace(prefix, "The prefix of store.deleteNamespace");
      this.#requests.checkInside(labels);
      const count = await this.#tools.upkeep.erase(labels);
      if (count > 0) await this.#tools.context.db.reclaim("large");
      return count;
    });
  }

  batch<const Steps extends readonly Operation[]>(
    operations: Steps,
  ): Promise<{ -readonly [Index in keyof Steps]: OperationResult<Steps[Index]> }> {
    return this.#calls.run(() => {
      if (!Array.isArray(operations)) throw invalidInput("store.batch takes a list of operations.");
      const requests = Array.from(operations, (operation) => this.#requests.operation(operation));
      return runBatch(this.#tools, requests) as Promise<never>;
    });
  }

  reindex(): Promise<number> {
    const { root } = this.#requests;
    return this.#calls.run(async () => (root ? reindex(this.#tools, root) : 0));
  }

  #one<Result>(request: () => Read): Promise<Result> {
    return this.#calls.run(() => runRead(this.#tools, request()) as Promise<Result>);
  }

  /** Optimistic, so that neither `change` nor the embedder ever runs while a lock or a connection is held. */
  async #update<Value>(
    address: Address,
    change: (value: Value | undefined) => Value | Promise<Value>,
    { ttl, index }: UpdateOptions,
  ): Promise<Value> {
    const { reader, indexer, writer } = this.#tools;
    for (let attempt = 0; attempt < MAX_UPDATE_ATTEMPTS; attempt++) {
      if (attempt > 1) await sleep(Math.random() * Math.min(2 ** attempt, MAX_BACKOFF_MS));
      const row = await reader.get(address);
      const value = await change(row && (revive(treeOf(row)) as Value));
      if (value === undefined) {
        throw invalidInput("The function given to store.update returned undefined. Return the new value.");
      }
      const put = this.#requests.put(address, value, { ttl, index: index ?? indexOptionOf(row?.own_fields ?? null) });
      put.expects = row ? { column: "stamp", value: row.stamp } : "absent";
      await indexer.embed([put.embedding]);
      if (await writer.commit([put])) return value;
    }
    const message = `Other writes changed the item ${MAX_UPDATE_ATTEMPTS} times during store.update. Try again later.`;
    throw new ThreadkeepError("conflict", message);
  }
}
