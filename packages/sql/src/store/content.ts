import { randomInt } from "node:crypto";
import { encodeTree, type Tree } from "@threadkeep/core/internal";
import { nextOrdinal } from "../keys.js";
import { type Address, pathOf } from "./address.js";
import { facetsOf } from "./facets.js";
import { itemChecksum } from "./item-row.js";
import { wordsOf } from "./words.js";

/** How an item is embedded. */
export interface Embedding {
  /** The columns of the same names. */
  readonly ownFields: string | null;
  readonly embedded: number | null;
  /** What to embed. */
  readonly texts: readonly string[];
  /** Filled in once the embedder has answered. */
  vectors: readonly Float32Array[];
}

/** A value at an address, ready to be written. */
export interface Content {
  readonly address: Address;
  readonly path: Buffer;
  readonly body: string;
  readonly chunks: readonly string[];
  readonly checksum: number;
  readonly facets: Buffer | null;
  readonly words: string | null;
  readonly stamp: number;
  readonly ordinal: number;
  readonly embedding: Embedding;
}

/** A longer value goes to chunks, which bounds the memory of a page of rows. */
const MAX_INLINE_CHARACTERS = 64 * 1024;
/** At most 3 MiB in UTF-8, so that a row stays under 6 MiB and a statement, even in hex, under 16 MiB. */
const CHUNK_CHARACTERS = 1024 * 1024;

/** Derives every column from a captured value. */
export function contentOf(address: Address, tree: Tree, embedding: Embedding): Content {
  const text = encodeTree(tree);
  const inline = text.length <= MAX_INLINE_CHARACTERS;
  return {
    address,
    path: pathOf(address.namespace),
    body: inline ? text : "",
    chunks: inline ? [] : chunksOf(text),
    checksum: itemChecksum(address.text, text),
    facets: facetsOf(tree),
    words: wordsOf(tree, inline),
    stamp: newStamp(),
    ordinal: nextOrdinal(),
    embedding,
  };
}

/** A value for the `stamp` column. */
export function newStamp(): number {
  return randomInt(2 ** 48 - 1);
}

/** About how many characters and bytes an item's own row holds. */
export function rowSizeOf({ address, body, words, facets, embedding }: Content): number {
  const digests = (words?.length ?? 0) + (facets?.length ?? 0);
  return 2 * address.text.length + body.length + digests + (embedding.ownFields?.length ?? 0);
}

/** The same, with its parts. */
export function sizeOf(content: Content): number {
  const { vectors } = content.embedding;
  return rowSizeOf(content) + content.chunks.length * CHUNK_CHARACTERS + vectors.length * (vectors[0]?.byteLength ?? 0);
}

function chunksOf(text: string): string[] {
  const chunks: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + CHUNK_CHARACTERS;
    // Half of a surrogate pair is not valid text.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    chunks.push(text.slice(start, end));
  }
  return chunks;
}
