import { LIMITS } from "@threadkeep/core";
import { revive, Tag } from "@threadkeep/core/internal";
import { CHUNK, corrupt, type Node, type PackRow, packOf, parsePack, SEGMENTS } from "../threads/pieces/format.js";
import { PieceTable } from "../threads/pieces/piece-table.js";

/** All that a node's parent needs to know of it. */
interface Outline {
  /** A branch's tag, or the kind of a scalar. */
  kind: number | "string" | "scalar";
  /** How many places it takes in its parent: one, or for a chunk as many as it has elements. */
  places: number;
  /** Whether its even places, and its odd ones, hold only strings. */
  onlyStrings: [even: boolean, odd: boolean];
  hasHole: boolean;
  /** Of the whole value, with every reference followed. */
  elements: number;
  characters: number;
  levels: number;
}

/** References and chunks add levels to those of the value. */
const MAX_LEVELS = 3 * LIMITS.depth;
/** Above what can be written, where bytes count once and not as base64. A few rows could stand for terabytes. */
const SLACK = 2;

const malformed = () => corrupt("some of its content is malformed");

/**
 * Checks that nodes can be read, without building their values. Each piece is looked at once, so a thread takes time
 * by what it stores, where reading all its checkpoints takes time by the square of its length.
 */
export class NodeCheck {
  readonly #rows: readonly PackRow[];
  readonly #packs: Map<number, readonly Node[]>;
  readonly #outlines = new Map<string, Outline>();
  readonly #revived = new Set<string>();
  #table: PieceTable | undefined;

  constructor(rows: readonly PackRow[]) {
    this.#rows = rows;
    this.#packs = new Map(rows.map((row) => [row.id, parsePack(row)]));
    if (this.#packs.size !== rows.length) throw malformed();
  }

  value(node: Node): Outline {
    const outline = this.#outline(node, 0);
    if (outline.kind === CHUNK || outline.hasHole) throw malformed();
    return outline;
  }

  object(node: Node): void {
    const { kind } = this.value(node);
    if (kind !== Tag.object && kind !== Tag.bareObject) throw malformed();
  }

  #outline(node: Node, level: number, isPiece = false): Outline {
    if (typeof node === "string") return single("string", node.length);
    if (node === null || typeof node === "number" || typeof node === "boolean") return single("scalar", 0);
    if (!Array.isArray(node) || level > MAX_LEVELS) throw malformed();
    if (!isPiece && (node[0] === CHUNK || node[0] === SEGMENTS)) throw malformed();
    const outline = packOf(node) ? this.#reference(node, level) : this.#branch(node, level);
    const { elements, characters, levels, kind } = outline;
    const longest = kind === "string" ? LIMITS.valueSize : LIMITS.channelSize;
    if (elements > SLACK * LIMITS.elements || characters > SLACK * longest || level + levels > MAX_LEVELS) {
      throw corrupt("its content is larger than any that can be written");
    }
    return outline;
  }

  #reference(reference: readonly Node[], level: number): Outline {
    const [, offset = 0] = reference;
    if (typeof offset !== "number") throw malformed();
    const pack = this.#packs.get(packOf(reference));
    const piece = pack?.[offset];
    if (piece === undefined || piece === null) throw corrupt("some of its content is missing");
    // Trimming does not look inside a pack that is named without an offset.
    if (reference.length === 1 && (typeof piece !== "string" || pack?.length !== 1)) throw malformed();
    const name = `${reference[0]} ${offset}`;
    let outline = this.#outlines.get(name);
    if (!outline) {
      outline = this.#outline(piece, level + 1, true);
      outline = { ...outline, levels: outline.levels + 1 };
      this.#outlines.set(name, outline);
    }
    return outline;
  }

  #branch(branch: readonly Node[], level: number): Outline {
    const tag = branch[0];
    if (typeof tag !== "number") throw malformed();
    const all: Outline = { ...single(tag, 0), places: 0, onlyStrings: [true, true], hasHole: false };
    for (let at = 1; at < branch.length; at++) {
      const child = this.#outline(branch[at] as Node, level + 1);
      const shift = all.places % 2;
      all.onlyStrings[shift] &&= child.onlyStrings[0];
      all.onlyStrings[1 - shift] &&= child.onlyStrings[1];
      all.hasHole ||= child.hasHole;
      all.places += child.places;
      all.elements += child.elements;
      all.characters += child.characters;
      all.levels = Math.max(all.levels, child.levels + 1);
    }
    if (tag === CHUNK) return all;
    if (!this.#fits(tag, branch, all)) throw malformed();
    const { elements, characters, levels } = all;
    return { ...single(tag === SEGMENTS ? "string" : tag, characters), elements, levels };
  }

  #fits(
    tag: number,
    branch: readonly Node[],
    { places, onlyStrings, hasHole, elements, characters }: Outline,
  ): boolean {
    switch (tag) {
      case Tag.array:
        return true;
      case Tag.hole:
        return places === 0;
      case Tag.set:
        return !hasHole;
      case Tag.map:
        return !hasHole && places % 2 === 0;
      case Tag.object:
      case Tag.bareObject:
        return !hasHole && places % 2 === 0 && onlyStrings[0];
      case Tag.instance:
        return !hasHole && places === 2 && onlyStrings[0];
      case SEGMENTS:
        return onlyStrings[0] && onlyStrings[1];
      default:
        return elements <= SLACK * LIMITS.elements && characters <= SLACK * LIMITS.channelSize && this.#revives(branch);
    }
  }

  /** What holds no list of its own is left to the codec. */
  #revives(branch: readonly Node[]): true {
    const text = JSON.stringify(branch);
    if (this.#revived.has(text)) return true;
    if (!this.#table && text.includes("[-")) {
      this.#table = new PieceTable(0);
      for (const row of this.#rows) this.#table.addRow(row);
    }
    revive(this.#table?.resolveAll([branch], new Set())[0] ?? branch);
    this.#revived.add(text);
    return true;
  }
}

function single(kind: Outline["kind"], characters: number): Outline {
  const onlyStrings: Outline["onlyStrings"] = [kind === "string", true];
  return { kind, places: 1, onlyStrings, hasHole: kind === Tag.hole, elements: 1, characters, levels: 0 };
}
