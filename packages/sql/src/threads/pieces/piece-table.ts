import { LIMITS } from "@threadkeep/core";
import type { Branch, Tree } from "@threadkeep/core/internal";
import { CHUNK, corrupt, type Node, type PackRow, packOf, parsePack, SEGMENTS, standsAlone } from "./format.js";

/** A branch in stored form: its text, with references for its large parts, and the piece that holds it if one does. */
export interface Packed {
  readonly text: string;
  piece: Piece | undefined;
}

/** A string or branch that is stored once. It is written as text and read as a node, and derives the other lazily. */
export class Piece implements Packed {
  readonly reference: string;
  readonly piece = this;
  /** The node with its references resolved. */
  tree: Tree | undefined;
  #node: Node | undefined;
  #text: string | undefined;

  constructor(reference: string, node: Node | undefined, text?: string) {
    this.reference = reference;
    this.#node = node;
    this.#text = text;
  }

  get node(): Node {
    return this.#node ?? JSON.parse(this.#text as string);
  }

  get text(): string {
    this.#text ??= JSON.stringify(this.#node);
    return this.#text;
  }
}

/** Finds pieces by their content. */
export class PieceIndex {
  readonly strings = new Map<string, Piece>();
  readonly texts = new Map<string, Piece>();
}

/** References and chunks add levels to those of the value. */
const MAX_DEPTH = 3 * LIMITS.depth;
/** What a piece costs in memory beside its text: the object, its tree and its map entries. */
const PIECE_BYTES = 400;

/**
 * The committed pieces of one thread that this process has seen. Pieces never change within an epoch, so nothing here
 * can go stale; the table is replaced when the epoch is.
 */
export class PieceTable {
  /** Characters in the known packs. */
  size = 0;
  /** Every pack below this id is known. */
  completeBelow = 1;
  /** The stored form of trees that were read or written, by identity. */
  readonly packed = new WeakMap<Branch, Packed>();
  /** Slots of the checkpoints whose pieces are all here. */
  readonly checkpoints = new Set<string>();
  readonly #packs = new Map<number, readonly (Piece | undefined)[]>();
  readonly #index = new PieceIndex();
  /** Indexed only once something is written, so that a reader does not pay for it. */
  #unindexed: Piece[] = [];
  #pieceCount = 0;
  /** Counts what makes a resolved tree unfit to remember. */
  #gaps = 0;

  constructor(readonly epoch: number) {}

  get bytes(): number {
    return 2 * this.size + PIECE_BYTES * (this.#pieceCount + this.checkpoints.size / 4);
  }

  get index(): PieceIndex {
    for (const piece of this.#unindexed) {
      const content = piece.tree ?? piece.node;
      if (typeof content === "string") this.#index.strings.set(content, piece);
      else this.#index.texts.set(piece.text, piece);
    }
    if (this.#unindexed.length > 0) this.#unindexed = [];
    return this.#index;
  }

  has(pack: number): boolean {
    return this.#packs.has(pack);
  }

  addRow(row: PackRow): void {
    if (this.#packs.has(row.id)) return;
    const nodes = parsePack(row);
    const pieces = nodes.map((node, offset) => {
      if (node === null) return undefined;
      const piece = new Piece(standsAlone(node) ? `[-${row.id}]` : `[-${row.id},${offset}]`, node);
      this.#unindexed.push(piece);
      return piece;
    });
    this.addPack(row, pieces);
  }

  addPack(row: PackRow, pieces: readonly (Piece | undefined)[]): void {
    if (this.#packs.has(row.id)) return;
    this.#packs.set(row.id, pieces);
    this.size += row.body.length;
    this.#pieceCount += pieces.length;
    while (this.#packs.has(this.completeBelow)) this.completeBelow++;
  }

  /** The tree that a node stands for. It is whole only if no pack was added to `missing`. */
  resolve(node: Node, missing: Set<number>, depth = 0): Tree {
    if (typeof node !== "object" || node === null) return node;
    if (depth > MAX_DEPTH) throw corrupt("its content refers to itself");
    const pack = packOf(node);
    if (pack) return this.#follow(pack, node, missing, depth);
    let made: Tree[] | undefined;
    for (let at = 1; at < node.length; at++) {
      const child = node[at] as Node;
      const tree = typeof child === "object" ? this.resolve(child, missing, depth + 1) : child;
      if (!made && tree === child) continue;
      made ??= node.slice(0, at);
      if (typeof tree === "object" && tree?.[0] === CHUNK) {
        // Remembering every version of a long list would take memory by the square of its length.
        this.#gaps++;
        for (let item = 1; item < tree.length; item++) made.push(tree[item] as Tree);
      } else made.push(tree);
    }
    return made ?? node;
  }

  #follow(pack: number, reference: Branch, missing: Set<number>, depth: number): Tree {
    const pieces = this.#packs.get(pack);
    if (!pieces) {
      missing.add(pack);
      this.#gaps++;
      return null;
    }
    const piece = pieces[Number(reference[1] ?? 0)];
    if (!piece) throw corrupt("some of its content is missing");
    if (piece.tree !== undefined) return piece.tree;
    const gaps = this.#gaps;
    let tree = this.resolve(piece.node, missing, depth + 1);
    if (typeof tree === "object" && tree !== null) {
      if (tree[0] !== SEGMENTS) this.packed.set(tree, piece);
      else if (gaps === this.#gaps) {
        tree = tree.slice(1).join("");
        this.#index.strings.set(tree, piece);
      }
    }
    if (gaps === this.#gaps) piece.tree = tree;
    return tree;
  }
}
