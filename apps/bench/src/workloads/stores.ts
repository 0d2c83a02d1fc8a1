import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import type { Keep } from "@threadkeep/sqlite";
import { forLangGraph } from "@threadkeep/sqlite/langgraph";
import type { Place } from "../harness/place.js";
import { type Entrant, on } from "../harness/scenario.js";
import { openKeep } from "./contenders.js";

/** Our store and PostgresStore, the only official one with a database. */
export const STORES: readonly Entrant[] = [...on("threadkeep"), ...on("official", ["postgres"])];

/** A year, so that seeded items outlast any run. */
export const TTL_MINUTES = 365 * 24 * 60;

export interface Found {
  namespace: string[];
  key: string;
  value: Record<string, unknown>;
}

export interface Question {
  filter?: Record<string, unknown>;
  query?: string;
  mode?: "vector" | "text" | "hybrid";
}

/** What `keep.store`, our LangGraph store and PostgresStore have in common. */
export interface CommonStore {
  get(namespace: string[], key: string): Promise<Found | null>;
  put(namespace: string[], key: string, value: Record<string, unknown>): Promise<void>;
  delete(namespace: string[], key: string): Promise<void>;
  search(prefix: string[], question: Question): Promise<Found[]>;
  listNamespaces(options: { prefix: string[]; limit: number }): Promise<string[][]>;
}

export interface StoreOptions {
  ttlMinutes?: number;
  /** Default true. */
  refreshOnRead?: boolean;
  index?: { dims: number; fields: string[]; embed: (texts: string[]) => Promise<number[][]> };
}

export interface OpenStore extends AsyncDisposable {
  store: CommonStore;
  /** Set for our contenders. */
  keep?: Keep;
}

/** A contender's store, each with the same TTL and index. `plain` is `keep.store`; `threadkeep` goes through LangGraph. */
export async function openStore(contender: string, place: Place, options: StoreOptions = {}): Promise<OpenStore> {
  const { ttlMinutes = TTL_MINUTES, refreshOnRead = true, index } = options;
  if (contender.startsWith("official")) {
    const store = PostgresStore.fromConnString(place.target, { ttl: { defaultTtl: ttlMinutes, refreshOnRead }, index });
    await store.setup();
    return { store: store as CommonStore, [Symbol.asyncDispose]: () => store.stop() };
  }
  const ttl = { default_ttl: ttlMinutes, refresh_on_read: refreshOnRead };
  const keep = await openKeep(place, { config: { store: index ? { ttl, index } : { ttl } } });
  const store = contender === "plain" ? keep.store : forLangGraph(keep).store;
  return { store, keep, [Symbol.asyncDispose]: () => keep.close() };
}
