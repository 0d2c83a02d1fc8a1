import { ThreadkeepError } from "@threadkeep/core";
import { parseTree, type Tree } from "@threadkeep/core/internal";
import { checksumOf } from "../../keys.js";

/**
 * A tree as it is stored. Any part may be a reference to a piece: `[-pack, offset]`, or `[-pack]` where the pack is
 * one long string, which lets trimming skip reading it.
 */
export type Node = Tree;

/** Tags a piece whose elements are spliced into the branch that refers to it. */
export const CHUNK = 90;
/** Tags a piece whose elements are the segments of one string. */
export const SEGMENTS = 91;

/** Bounds what is read in vain when only one piece of a pack is needed. */
export const PACK_LENGTH = 32 * 1024;

/** Whether a piece is a string long enough for a pack of its own. */
export function standsAlone(piece: Node): boolean {
  return typeof piece === "string" && piece.length >= PACK_LENGTH;
}

/** A row of the `pieces` table, without its thread. */
export interface PackRow {
  id: number;
  checksum: number;
  body: string;
}

/** The id of the pack that a branch refers to, or 0 if it is no reference. */
export function packOf(branch: readonly Node[]): number {
  const first = branch[0];
  return typeof first === "number" && first < 0 ? -first : 0;
}

export function packRow(id: number, body: string): PackRow {
  return { id, checksum: checksumOf(body, id), body };
}

/** The pieces of a pack. One that trimming has removed is `null`. */
export function parsePack(row: PackRow): readonly Node[] {
  const pieces = row.checksum === checksumOf(row.body, row.id) ? parseTree(row.body) : undefined;
  if (!Array.isArray(pieces)) throw corrupt("some of its content is damaged");
  return pieces;
}

/** The error for a thread whose rows are not what was written. */
export function corrupt(problem: string): ThreadkeepError {
  return new ThreadkeepError(
    "corrupt",
    `This thread cannot be read: ${problem}. Restore it from a backup, or delete it.`,
  );
}
