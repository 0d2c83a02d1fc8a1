import { ThreadkeepError } from "@threadkeep/core";
import { embedAll, FieldPaths, invalidInput, type Policy, revive, type Tree } from "@threadkeep/core/internal";
import { checksumOf } from "../keys.js";
import type { Embedding } from "./content.js";

/** A query, and its vector once the embedder has answered. */
export interface VectorQuery {
  readonly text: string;
  vector?: Float32Array;
}

/** The `own_fields` of an item that must never reach the embedder. */
export const NOT_INDEXED = "false";

/** Decides what `store.index` and a put's `index` option embed, and has it embedded. */
export class Indexer {
  readonly #index: Policy["index"];
  readonly #fields: FieldPaths | undefined;
  readonly #signatures: { readonly configured: number; readonly own: number } | undefined;

  constructor(index: Policy["index"]) {
    this.#index = index;
    if (!index) return;
    try {
      this.#fields = new FieldPaths(index.fields);
    } catch (cause) {
      throw new ThreadkeepError("invalid_config", `store.index.fields: ${(cause as Error).message}`, { cause });
    }
    const fields = [...new Set(index.fields)].sort();
    this.#signatures = { configured: checksumOf(JSON.stringify([index.dims, fields])), own: ownSignature(index.dims) };
  }

  /** The number of dimensions, if there is a `store.index`. */
  get dims(): number | undefined {
    return this.#index?.dims;
  }

  /** The `embedded` column of an item that is up to date: one that follows the configured fields, or has its own. */
  get signatures(): { readonly configured: number; readonly own: number } {
    if (this.#signatures) return this.#signatures;
    throw new ThreadkeepError("invalid_config", "This needs `store.index` in the configuration, and an embedder.");
  }

  /** What to embed of a value, given a put's `index` option. */
  plan(tree: Tree, option: unknown): Embedding {
    const own = checkIndexOption(option);
    const ownFields = ownFieldsOf(own);
    const fields = own ?? this.#fields;
    if (!fields || !this.#signatures) return { ownFields, embedded: null, texts: [], vectors: [] };
    const embedded = own ? this.#signatures.own : this.#signatures.configured;
    return { ownFields, embedded, texts: fields.textsOf(revive(tree)), vectors: [] };
  }

  /** Fills in the vectors of a batch. `undefined`, without waiting, if it needs none. */
  embed(embeddings: readonly Embedding[], queries: readonly VectorQuery[] = []): Promise<void> | undefined {
    if (!this.#index) return undefined;
    const documents = embeddings.flatMap(({ texts }) => texts);
    const questions = queries.map(({ text }) => text);
    if (documents.length + questions.length === 0) return undefined;
    return embedAll(this.#index, documents, questions).then((vectors) => {
      for (const embedding of embeddings) {
        embedding.vectors = embedding.texts.map((text) => vectors.documents.get(text) as Float32Array);
      }
      for (const query of queries) query.vector = vectors.queries.get(query.text) as Float32Array;
    });
  }
}

/** The `embedded` column of vectors that do not depend on the configured fields. */
export function ownSignature(dims: number): number {
  return checksumOf(String(dims));
}

/** The `own_fields` column for a checked `index` option. */
export function ownFieldsOf(option: FieldPaths | false | undefined): string | null {
  if (option === undefined) return null;
  return option ? JSON.stringify(option.paths) : NOT_INDEXED;
}

/** The `index` option that an `own_fields` column remembers. */
export function indexOptionOf(ownFields: string | null): false | string[] | undefined {
  return ownFields === null ? undefined : JSON.parse(ownFields);
}

/** Checks a put's `index` option. */
export function checkIndexOption(option: unknown): FieldPaths | false | undefined {
  if (option === undefined || option === false) return option;
  if (!Array.isArray(option)) throw invalidInput("index must be a list of field paths, or false to embed nothing.");
  return new FieldPaths(option);
}
