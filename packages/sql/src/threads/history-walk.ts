import type { CheckpointEntry, HistoryEntry, Slot, WriteEntry } from "./entry.js";
import { corrupt, type Node } from "./pieces/format.js";

/** Gathers the history of some channels from slots that are handed to it from child to parent. */
export class HistoryWalk {
  /** The ancestor to visit next, or `null` once the history is whole. */
  nextId: string | null;
  readonly #remaining: Set<string>;
  readonly #seeds = new Map<string, Node>();
  /** Newest first. */
  readonly #writes: Map<string, WriteEntry[]>;
  readonly #visited = new Set<string>();
  #replayed: readonly string[];

  constructor(child: CheckpointEntry, channels: Iterable<string>) {
    this.#remaining = new Set(channels);
    this.#writes = new Map([...this.#remaining].map((channel) => [channel, []]));
    this.#replayed = child.replayed;
    this.nextId = this.#remaining.size > 0 ? child.parentId : null;
  }

  /** Takes the slot of `nextId`, and returns the channels whose history it should have had and has not. */
  visit(slot: Slot | undefined): string[] {
    this.#visited.add(this.nextId as string);
    this.nextId = null;
    if (slot?.checkpoint || slot?.trimmed) this.#prepend(slot.writes);
    if (slot?.checkpoint) {
      const { values, parentId, replayed } = slot.checkpoint;
      for (const channel of this.#remaining) if (values.has(channel)) this.#end(channel, values.get(channel));
      if (this.#remaining.size === 0 || parentId === null) return [];
      if (this.#visited.has(parentId)) throw corrupt("a checkpoint is its own ancestor");
      this.nextId = parentId;
      this.#replayed = replayed;
      return [];
    }
    for (const [channel, { seed, writes }] of slot?.trimmed ?? []) {
      this.#prepend(writes);
      if (this.#remaining.has(channel)) this.#end(channel, seed);
    }
    return this.#replayed.filter((channel) => this.#remaining.has(channel));
  }

  result(): Map<string, HistoryEntry> {
    const histories = new Map<string, HistoryEntry>();
    for (const [channel, newestFirst] of this.#writes) {
      const seed = this.#seeds.get(channel);
      const writes = newestFirst.toReversed();
      histories.set(channel, seed === undefined ? { writes } : { seed, writes });
    }
    return histories;
  }

  #prepend(writes: readonly WriteEntry[]): void {
    for (const write of writes.toReversed()) {
      if (this.#remaining.has(write.channel)) this.#writes.get(write.channel)?.push(write);
    }
  }

  #end(channel: string, seed: Node | undefined): void {
    if (seed !== undefined) this.#seeds.set(channel, seed);
    this.#remaining.delete(channel);
  }
}
