import type { Tree } from "@threadkeep/core/internal";
import { LRUCache } from "lru-cache";
import { PieceTable } from "./pieces/piece-table.js";
import type { ThreadName, ThreadState } from "./thread-row.js";

/** What an empty thread's maps and row take. */
const THREAD_BYTES = 4096;
/** Room to grow, so that a memory is not filed anew at every write. */
const RESERVE = 1.125;
/** Namespaces whose last values are kept. Beyond that, a subgraph compares with the root's. */
const HEADS = 16;
/** Pieces that no current state needs are forgotten once they outweigh it by this much. */
const SPARE_BYTES = 32 * 1024 * 1024;

interface Head {
  values: ReadonlyMap<string, Tree>;
  size: number;
}

/**
 * What this process remembers of a thread. It is only a shortcut: reads always ask the database which checkpoint is
 * the newest, and a write planned against a stale `state` is turned down and planned again.
 */
export class ThreadMemory {
  /** `null` if the thread was not there, `undefined` if nothing is known. */
  state: ThreadState | null | undefined;
  /** Whether the thread's entries have been counted against its row. */
  counted = false;
  /** The bytes that the cache has set aside for it. */
  reserved = 0;
  #pieces: PieceTable | undefined;
  readonly #heads = new Map<string, Head>();

  constructor(readonly name: ThreadName) {}

  get bytes(): number {
    const metadata = this.state?.metadata.length ?? 0;
    return Math.ceil(
      THREAD_BYTES + 2 * (this.name.id.length + metadata) + this.#headBytes + (this.#pieces?.bytes ?? 0),
    );
  }

  get #headBytes(): number {
    let size = 0;
    for (const head of this.#heads.values()) size += head.size;
    return 2 * size;
  }

  /** The pieces that are known of an epoch. `needed` is the size of the state that is about to be read. */
  pieces(epoch: number, needed = 0): PieceTable {
    if (this.#pieces?.epoch !== epoch || this.#isBloated(this.#pieces, needed)) this.#pieces = new PieceTable(epoch);
    return this.#pieces;
  }

  #isBloated({ bytes }: PieceTable, needed: number): boolean {
    return bytes > SPARE_BYTES && bytes > SPARE_BYTES + 16 * needed + 8 * this.#headBytes;
  }

  /** The values to compare a namespace's next checkpoint with. */
  lastValues(namespace: string): ReadonlyMap<string, Tree> | undefined {
    return (this.#heads.get(namespace) ?? this.#heads.get(""))?.values;
  }

  setLastValues(namespace: string, head: Head): void {
    this.#heads.delete(namespace);
    this.#heads.set(namespace, head);
    if (this.#heads.size <= HEADS) return;
    const [oldest, next] = this.#heads.keys();
    this.#heads.delete((oldest || next) as string);
  }
}

/** The memories of recent threads, bounded in bytes. One that does not fit lives only as long as its run. */
export class ThreadMemories {
  readonly #cache: LRUCache<string, ThreadMemory>;

  constructor(maxBytes: number) {
    this.#cache = new LRUCache({ maxSize: Math.max(1, maxBytes) });
  }

  find(id: string): ThreadMemory | undefined {
    return this.#cache.get(id);
  }

  /** Keeps a memory, or notes that it has grown. */
  keep(memory: ThreadMemory): void {
    const { id } = memory.name;
    const { bytes } = memory;
    if (bytes <= memory.reserved && bytes > memory.reserved / 2 && this.#cache.get(id) === memory) return;
    memory.reserved = Math.ceil(bytes * RESERVE);
    // The cache does not weigh an entry again while its value is the same object.
    this.#cache.delete(id);
    this.#cache.set(id, memory, { size: memory.reserved });
  }

  forget(id: string): void {
    this.#cache.delete(id);
  }
}
