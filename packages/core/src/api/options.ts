import type { ThreadkeepError } from "../errors.js";
import type { SweepResult } from "./keep.js";
import type { ExpireFrom, TtlStrategy } from "./threads.js";

/** Turns texts into vectors: a function, or an object shaped like LangChain's `Embeddings`. */
export type Embedder =
  | ((texts: string[]) => Promise<number[][]>)
  | { embedDocuments(texts: string[]): Promise<number[][]>; embedQuery(text: string): Promise<number[]> };

/** The parts of `langgraph.json` that Threadkeep reads. Every duration is in minutes and may be fractional. */
export interface Config {
  checkpointer?: {
    ttl?: {
      default_ttl?: number | null;
      strategy?: TtlStrategy;
      sweep_interval_minutes?: number | null;
      sweep_limit?: number | null;
      expire_from?: ExpireFrom;
    };
    max_checkpoints?: number | null;
    [other: string]: unknown;
  };
  store?: {
    ttl?: {
      default_ttl?: number | null;
      refresh_on_read?: boolean;
      sweep_interval_minutes?: number | null;
      namespaces?: readonly { prefix: readonly string[]; default_ttl: number | null }[];
      omit_expired?: boolean;
    };
    index?: { dims: number; fields?: readonly string[]; embed?: string | Embedder };
    [other: string]: unknown;
  };
  [other: string]: unknown;
}

/** Options of a driver's `open`. */
export interface OpenOptions {
  /** Path to a `langgraph.json`, or an object of the same shape. */
  config?: string | URL | Config;
  /** The embedder for `store.index`. */
  embed?: Embedder;
  /** `false` runs no DDL and creates no database; a schema that does not fit is a `schema_mismatch`. */
  migrate?: boolean;
  /** `false` starts no timers; `keep.sweep()` still works. */
  sweeper?: boolean;
  /** Start of every table's name. Default `threadkeep_`. */
  tablePrefix?: string;
  /** The schema that holds the tables, on Postgres. */
  schema?: string;
  /** Receives the result of each background sweep. */
  onSweep?: (result: SweepResult) => void;
  /** Receives background failures. Without it they become process warnings. */
  onError?: (error: ThreadkeepError) => void;
  /** How long a call keeps retrying, or waits on a silent server, before it fails with `unavailable`. */
  timeoutMs?: number;
  /**
   * Memory for the state of recent threads, which spares reading and encoding it again. Default 128 MiB.
   * Where the database cannot compare vectors, half as much again holds those of recent searches.
   */
  cacheBytes?: number;
  /** For tests: milliseconds to add to the database's clock, asked for at every statement. */
  clockOffset?: () => number;
}
