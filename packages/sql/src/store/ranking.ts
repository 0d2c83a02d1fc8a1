import type { Tree } from "@threadkeep/core/internal";
import { compareKeys } from "../keys.js";
import { type ItemRow, idOf } from "./item-row.js";
import type { Place } from "./scan.js";

/** A row that a search may return. */
export interface Hit extends ItemRow {
  tree: Tree;
  score: number | undefined;
}

/** Keeps the best hits of any number, in memory for twice as many as it keeps. */
export class Ranking {
  readonly #size: number;
  #hits = new Map<string, Hit>();
  /** The worst hit that was kept, once there have been more than enough. */
  #worst: Hit | undefined;

  constructor(size: number) {
    this.#size = size;
  }

  /** A later hit of an item replaces an earlier one. */
  add(hit: Hit | undefined): void {
    if (!hit || (this.#worst && compareHits(hit, this.#worst) > 0)) return;
    if (this.#hits.set(hit.address, hit).size <= 2 * this.#size) return;
    const best = this.best();
    this.#hits = new Map(best.map((kept) => [kept.address, kept]));
    this.#worst = best.at(-1);
  }

  best(): Hit[] {
    return [...this.#hits.values()].sort(compareHits).slice(0, this.#size);
  }
}

/** Newest first, in the same order as SQL gives. */
export function compareRecency(left: ItemRow | Place, right: ItemRow | Place): number {
  const id = (row: ItemRow | Place) => ("item" in row ? row.item : idOf(row));
  return right.updated_at - left.updated_at || right.ordinal - left.ordinal || compareKeys(id(right), id(left));
}

function compareHits(left: Hit, right: Hit): number {
  return (right.score ?? 0) - (left.score ?? 0) || compareRecency(left, right);
}
