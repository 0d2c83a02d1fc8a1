import { LRUCache } from "lru-cache";

interface Entry {
  readonly stamp: number;
  readonly vectors: readonly Float32Array[];
}

/** What the objects around a vector, or around a prefix, take. */
const OVERHEAD_BYTES = 512;
/** A prefix may fill this much of the cache, so that a search across all users does not push every user out. */
const PREFIX_SHARE = 1 / 4;

/** The vectors that searches under one prefix have read. An item's are given out only for the stamp that they had. */
export class KnownVectors {
  /** Set once a search has been through the prefix, so that the next can expect to find most vectors here. */
  isWarm = false;
  #entries: Map<string, Entry> | undefined = new Map();
  #bytes = 0;
  readonly #onResize: (bytes: number) => void;

  constructor(onResize: (bytes: number) => void) {
    this.#onResize = onResize;
  }

  get(id: Buffer, stamp: number): readonly Float32Array[] | undefined {
    const entry = this.#entries?.get(id.toString("latin1"));
    return entry?.stamp === stamp ? entry.vectors : undefined;
  }

  set(id: Buffer, stamp: number, vectors: readonly Float32Array[]): void {
    if (!this.#entries) return;
    const key = id.toString("latin1");
    this.#bytes += bytesOf(vectors) - bytesOf(this.#entries.get(key)?.vectors ?? []);
    this.#entries.set(key, { stamp, vectors: vectors.map(withOwnMemory) });
    this.#onResize(this.#bytes);
  }

  /** Forgets all and takes no more, since a search that is under way may still hold it. */
  abandon(): void {
    this.#entries = undefined;
  }
}

/** Spares a database that cannot compare vectors from sending a user's again at every search. Bounded in bytes. */
export class VectorCache {
  readonly #prefixes: LRUCache<string, KnownVectors>;

  constructor(maxBytes: number) {
    this.#prefixes = new LRUCache({
      maxSize: Math.max(1, Math.floor(maxBytes)),
      dispose: (known, _, reason) => reason === "delete" || known.abandon(),
    });
  }

  under(path: Buffer): KnownVectors {
    const key = path.toString("latin1");
    const found = this.#prefixes.get(key);
    if (found) return found;
    const known: KnownVectors = new KnownVectors((bytes) => this.#weigh(key, known, bytes));
    this.#weigh(key, known, 0);
    return known;
  }

  #weigh(key: string, known: KnownVectors, bytes: number): void {
    const size = bytes + key.length + OVERHEAD_BYTES;
    // The cache does not weigh an entry again while its value is the same object.
    this.#prefixes.delete(key);
    if (size > this.#prefixes.maxSize * PREFIX_SHARE) known.abandon();
    else this.#prefixes.set(key, known, { size });
  }
}

function bytesOf(vectors: readonly Float32Array[]): number {
  return vectors.length * ((vectors[0]?.byteLength ?? 0) + OVERHEAD_BYTES);
}

/** A view would keep the whole of a client's buffer alive. */
function withOwnMemory(vector: Float32Array): Float32Array {
  return vector.byteLength === vector.buffer.byteLength ? vector : vector.slice();
}
