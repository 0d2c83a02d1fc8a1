import { LIMITS } from "@threadkeep/core";
import { type Branch, type Tree, undecodable } from "@threadkeep/core/internal";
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
    this.#node ??= JSON.parse(this.#text as string) as Node;
    return this.#node;
  }

  get isChunk(): boolean {
    return this.tree === undefined && typeof this.node === "object" && this.node?.[0] === CHUNK;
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

/** A chunk holds at least four references, so no list within the limits has this many levels. */
const CHUNK_LEVELS = 32;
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

  /** The trees that nodes stand for. They are whole only if no pack was added to `missing`. */
  resolveAll(nodes: readonly Node[], missing: Set<number>): Tree[] {
    try {
      return nodes.map((node) => this.#resolve(node, missing));
    } catch (error) {
      // The stack overflows on a piece that refers to itself.
      throw undecodable(error);
    }
  }

  #resolve(node: Node, missing: Set<number>): Tree {
    if (typeof node !== "object" || node === null) return node;
    if (packOf(node)) return this.#treeOf(this.#pieceAt(node, missing), missing);
    const made: Tree[] = [node[0] as Tree];
    let same = true;
    // Chunks are opened with a stack of their own: recursion through them would overflow on deep, wide values.
    const outer: [Branch, number][] = [];
    for (let [run, at] = [node, 1]; at < run.length || outer.length > 0; ) {
      if (at >= run.length) {
        [run, at] = outer.pop() as [Branch, number];
        continue;
      }
      const child = run[at++] as Node;
      if (typeof child !== "object" || child === null || !packOf(child)) {
        const tree = this.#resolve(child, missing);
        same &&= tree === child;
        made.push(tree);
        continue;
      }
      same = false;
      const piece = this.#pieceAt(child, missing);
      if (!piece?.isChunk) {
        made.push(this.#treeOf(piece, missing));
        continue;
      }
      if (outer.push([run, at]) > CHUNK_LEVELS || made.length > LIMITS.elements)
        throw corrupt("its content is endless");
      [run, at] = [piece.node as Branch, 1];
      // Remembering every version of a long list would take memory by the square of its length.
      this.#gaps++;
    }
    return same ? node : made;
  }

  #pieceAt(reference: Branch, missing: Set<number>): Piece | undefined {
    const pieces = this.#packs.get(packOf(reference));
    const piece = pieces?.[(reference[1] as number | undefined) ?? 0];
    if (pieces && !piece) throw corrupt("some of its content is missing");
    if (!pieces) {
      missing.add(packOf(reference));
      this.#gaps++;
    }
    return piece;
  }

  #treeOf(piece: Piece | undefined, missing: Set<number>): Tree {
    if (!piece) return null;
    if (piece.tree !== undefined) return piece.tree;
    const gaps = this.#gaps;
    let tree = this.#resolve(piece.node, missing);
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
