import { LRUCache } from "lru-cache";
import type { ItemRow } from "./item-row.js";

/** Tells an item's vectors from all others that it has had. `reindex` changes them, but not the stamp. */
export type VectorVersion = Pick<ItemRow, "stamp" | "embedded">;

interface Entry extends VectorVersion {
  readonly vectors: readonly Float32Array[];
}

/** What the objects around a vector, an item or a prefix take. */
const OVERHEAD_BYTES = 256;
/** A prefix may fill this much of the cache, so that a search across all users does not push every user out. */
const PREFIX_SHARE = 1 / 4;

/** Whether two reads of one item saw the same vectors. */
export function isSameVersion(left: VectorVersion, right: VectorVersion): boolean {
  return left.stamp === right.stamp && left.embedded === right.embedded;
}

/** The vectors that searches under one prefix have read. Each is given out only for the version that it was read at. */
export class KnownVectors {
  readonly #entries = new Map<string, Entry>();
  readonly #maxBytes: number;
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** True also once the prefix has proved too large. */
  get isEmpty(): boolean {
    return this.#entries.size === 0;
  }

  get(id: Buffer, version: VectorVersion): readonly Float32Array[] | undefined {
    const entry = this.#entries.get(id.toString("latin1"));
    return entry && isSameVersion(entry, version) ? entry.vectors : undefined;
  }

  set(id: Buffer, { stamp, embedded }: VectorVersion, vectors: readonly Float32Array[]): void {
    if (this.#bytes > this.#maxBytes) return;
    const key = id.toString("latin1");
    this.#bytes += bytesOf(vectors) - bytesOf(this.#entries.get(key)?.vectors ?? []);
    if (this.#bytes > this.#maxBytes) this.#entries.clear();
    else this.#entries.set(key, { stamp, embedded, vectors: vectors.map(withOwnMemory) });
  }
}

/** Spares a database that cannot compare vectors from sending a user's again at every search. Bounded in bytes. */
export class VectorCache {
  readonly #prefixes: LRUCache<string, KnownVectors>;

  constructor(maxBytes: number) {
    this.#prefixes = new LRUCache({ maxSize: Math.max(1, Math.floor(maxBytes)) });
  }

  under(path: Buffer): KnownVectors {
    return this.#prefixes.get(path.toString("latin1")) ?? new KnownVectors(this.#prefixes.maxSize * PREFIX_SHARE);
  }

  /** Keeps what a search has added. */
  keep(path: Buffer, known: KnownVectors): void {
    const key = path.toString("latin1");
    // The cache does not weigh an entry again while its value is the same object.
    this.#prefixes.delete(key);
    if (!known.isEmpty) this.#prefixes.set(key, known, { size: known.bytes + key.length + OVERHEAD_BYTES });
  }
}

function bytesOf(vectors: readonly Float32Array[]): number {
  return vectors.length * ((vectors[0]?.byteLength ?? 0) + 2 * OVERHEAD_BYTES);
}

/** A view would keep the whole of a client's buffer alive. */
function withOwnMemory(vector: Float32Array): Float32Array {
  return vector.byteLength === vector.buffer.byteLength ? vector : vector.slice();
}
