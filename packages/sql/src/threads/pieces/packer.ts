import { type Branch, Tag, type Tree } from "@threadkeep/core/internal";
import { CHUNK, PACK_LENGTH, type PackRow, packRow, SEGMENTS, standsAlone } from "./format.js";
import { type Packed, Piece, PieceIndex, type PieceTable } from "./piece-table.js";

/** A string this long is a piece, so that a message's text is shared even when its id or other fields change. */
const STRING_PIECE = 128;
/** A branch up to this long keeps its elements inline. */
const INLINE_BRANCH = 768;
/** In a longer branch, an element longer than this is a piece. */
const INLINE_ELEMENT = 64;
/** A changed channel up to this long stays in its entry, so most steps of a chat need no pack. */
const INLINE_ROOT = 384;
/** The mean weight of a chunk. An inline element weighs its length. */
const CHUNK_WEIGHT = 512;
/** About eight references to a chunk: the open end of each level is written again with every change to a list. */
const REFERENCE_WEIGHT = 64;
/** Even with every character escaped, a segment keeps its row under 6 MiB. */
const SEGMENT_LENGTH = 512 * 1024;

/**
 * Turns trees into stored text for one commit, with a new piece for each large part that the thread does not have.
 * Long branches are cut into chunks where their content says, not their position, so an append, an edit or a cut at
 * the front changes one chunk on each level. The table learns nothing until the commit has succeeded.
 */
export class Packer {
  /** The id that the next pack takes. */
  nextPack: number;
  readonly #table: PieceTable;
  readonly #added = new PieceIndex();
  readonly #packed = new Map<Branch, Packed>();
  readonly #packs: { row: PackRow; pieces: Piece[] }[] = [];
  #open: { id: number; pieces: Piece[]; texts: string[]; length: number } | undefined;

  constructor(table: PieceTable, nextPack: number) {
    this.#table = table;
    this.nextPack = nextPack;
  }

  /** The text of a tree that is unlikely to come again. */
  inline(tree: Tree): string {
    return typeof tree === "object" && tree !== null ? this.#branch(tree).text : this.#scalar(tree);
  }

  /** The text of a tree that later entries may repeat. A short one becomes a piece only once it does come again. */
  shared(tree: Tree): string {
    if (typeof tree !== "object" || tree === null) return this.#scalar(tree);
    const isRepeated = this.#table.packed.has(tree) || this.#packed.has(tree);
    const packed = this.#branch(tree);
    const { text } = packed;
    if (text.length <= INLINE_ELEMENT) return text;
    if (isRepeated || text.length > INLINE_ROOT || this.#table.index.texts.has(text))
      return this.#element(tree, packed);
    this.#packed.set(tree, packed);
    return text;
  }

  /** The rows to insert. */
  finish(): PackRow[] {
    this.#closePack();
    return this.#packs.map(({ row }) => row);
  }

  /** Tells the table of the new pieces, once they are in the database. */
  committed(): void {
    const { index } = this.#table;
    for (const { row, pieces } of this.#packs) this.#table.addPack(row, pieces);
    for (const [content, piece] of this.#added.strings) index.strings.set(content, piece);
    for (const [text, piece] of this.#added.texts) index.texts.set(text, piece);
    for (const [branch, packed] of this.#packed) this.#table.packed.set(branch, packed);
  }

  #scalar(tree: Exclude<Tree, Branch>): string {
    if (typeof tree !== "string") return String(tree);
    return tree.length < STRING_PIECE ? JSON.stringify(tree) : this.#stringPiece(tree).reference;
  }

  #branch(branch: Branch): Packed {
    if (branch.length === 1) return { text: `[${branch[0]}]`, piece: undefined };
    const known = this.#table.packed.get(branch) ?? this.#packed.get(branch);
    if (known) return known;
    const elements: (Packed | string)[] = [];
    let length = 0;
    for (let at = 1; at < branch.length; at++) {
      const child = branch[at] as Tree;
      let element = typeof child === "object" && child !== null ? this.#branch(child) : this.#scalar(child);
      // A message comes first in a short list, as a pending write, and must be the same piece in the long one.
      if (typeof child === "object" && child?.[0] === Tag.instance) element = this.#element(child, element);
      elements.push(element);
      if (length <= INLINE_BRANCH) length += textOf(element).length + 1;
    }
    const texts =
      length <= INLINE_BRANCH
        ? elements.map(textOf)
        : this.#chunks(elements.map((element, at) => this.#element(branch[at + 1] as Tree, element)));
    return { text: `[${branch[0]},${texts.join()}]`, piece: undefined };
  }

  #element(tree: Tree, element: Packed | string): string {
    if (typeof element === "string") return element;
    if (element.piece) return element.piece.reference;
    if (element.text.length <= INLINE_ELEMENT) return element.text;
    const piece = this.#branchPiece(element.text);
    this.#packed.set(tree as Branch, piece);
    return piece.reference;
  }

  /** Replaces closed runs of elements by references to chunks, level upon level. The open end stays inline. */
  #chunks(texts: string[]): string[] {
    const references: string[] = [];
    let start = 0;
    let total = 0;
    for (let at = 0; at < texts.length; at++) {
      const text = texts[at] as string;
      const weight = text.startsWith("[-") ? REFERENCE_WEIGHT : text.length + 1;
      total += weight;
      if (total < CHUNK_WEIGHT / 2) continue;
      if (total < CHUNK_WEIGHT * 4 && hash(text) % (CHUNK_WEIGHT / 2) >= weight) continue;
      references.push(this.#branchPiece(`[${CHUNK},${texts.slice(start, at + 1).join()}]`).reference);
      start = at + 1;
      total = 0;
    }
    return start === 0 ? texts : this.#chunks(references).concat(texts.slice(start));
  }

  #branchPiece(text: string): Piece {
    let piece = this.#table.index.texts.get(text) ?? this.#added.texts.get(text);
    if (!piece) {
      piece = this.#append(text, (reference) => new Piece(reference, undefined, text));
      this.#added.texts.set(text, piece);
    }
    return piece;
  }

  #stringPiece(content: string): Piece {
    let piece = this.#table.index.strings.get(content) ?? this.#added.strings.get(content);
    if (piece) return piece;
    if (content.length > SEGMENT_LENGTH) {
      const segments: string[] = [];
      for (let at = 0; at < content.length; at += SEGMENT_LENGTH) {
        segments.push(this.#scalar(content.slice(at, at + SEGMENT_LENGTH)));
      }
      piece = this.#branchPiece(`[${SEGMENTS},${segments.join()}]`);
    } else if (standsAlone(content)) {
      const id = this.nextPack++;
      piece = new Piece(`[-${id}]`, content);
      this.#packs.push({ row: packRow(id, JSON.stringify([content])), pieces: [piece] });
    } else {
      piece = this.#append(JSON.stringify(content), (reference) => new Piece(reference, content));
    }
    this.#added.strings.set(content, piece);
    return piece;
  }

  #append(text: string, make: (reference: string) => Piece): Piece {
    this.#open ??= { id: this.nextPack++, pieces: [], texts: [], length: 0 };
    const open = this.#open;
    const piece = make(`[-${open.id},${open.pieces.length}]`);
    open.pieces.push(piece);
    open.texts.push(text);
    open.length += text.length;
    if (open.length >= PACK_LENGTH) this.#closePack();
    return piece;
  }

  #closePack(): void {
    if (!this.#open) return;
    const { id, texts, pieces } = this.#open;
    this.#packs.push({ row: packRow(id, `[${texts.join()}]`), pieces });
    this.#open = undefined;
  }
}

function textOf(element: Packed | string): string {
  return typeof element === "string" ? element : element.text;
}

/** FNV-1a with its high bits folded in. It only places chunk boundaries. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return (state ^ (state >>> 15)) >>> 1;
}
