import type { Embedder } from "./api/options.js";
import type { ExpireFrom, TtlStrategy } from "./api/threads.js";

/** A checked configuration, with defaults filled in and durations in milliseconds. `null` is "never" or "no cap". */
export interface Policy {
  readonly threads: {
    readonly ttlMs: number | null;
    readonly strategy: TtlStrategy;
    readonly expireFrom: ExpireFrom;
    readonly sweepIntervalMs: number;
    readonly sweepLimit: number | null;
    readonly maxCheckpoints: number | null;
  };
  readonly items: {
    readonly ttlMs: number | null;
    readonly refreshOnRead: boolean;
    readonly sweepIntervalMs: number | null;
    /** Most specific rule first. A `*` in a prefix stands for any one label. */
    readonly namespaces: readonly { readonly prefix: readonly string[]; readonly ttlMs: number | null }[];
  };
  readonly index: { readonly dims: number; readonly fields: readonly string[]; readonly embed: Embedder } | null;
}
