import type { Embedder } from "../api/options.js";
import { ThreadkeepError } from "../errors.js";

/** Vectors of length 1, by the text that they stand for. */
export interface Embeddings {
  readonly documents: ReadonlyMap<string, Float32Array>;
  readonly queries: ReadonlyMap<string, Float32Array>;
}

/** Rounding to 32 bits leaves a normalised vector this close to length 1. */
const UNIT_TOLERANCE = 1e-6;

/** Embeds all that a batch needs: one call to a function, or one `embedDocuments` and an `embedQuery` a query. */
export async function embedAll(
  { embed, dims }: { readonly embed: Embedder; readonly dims: number },
  documents: readonly string[],
  queries: readonly string[],
): Promise<Embeddings> {
  if (typeof embed === "function") {
    const all = await embedDistinct([...documents, ...queries], dims, embed);
    return { documents: all, queries: all };
  }
  const [ofDocuments, ofQueries] = await Promise.all([
    embedDistinct(documents, dims, (texts) => embed.embedDocuments(texts)),
    embedDistinct(queries, dims, (texts) => Promise.all(texts.map((text) => embed.embedQuery(text)))),
  ]);
  return { documents: ofDocuments, queries: ofQueries };
}

async function embedDistinct(
  texts: readonly string[],
  dims: number,
  embed: (texts: string[]) => Promise<unknown>,
): Promise<Map<string, Float32Array>> {
  const distinct = [...new Set(texts)];
  if (distinct.length === 0) return new Map();
  let answer: unknown;
  try {
    answer = await embed([...distinct]);
  } catch (cause) {
    throw new ThreadkeepError("unavailable", "The embedder failed, so nothing was stored. See the cause.", { cause });
  }
  if (!Array.isArray(answer) || answer.length !== distinct.length) {
    throw new ThreadkeepError("invalid_config", `The embedder must return one vector for each text it is given.`);
  }
  return new Map(distinct.map((text, index) => [text, checkedVector(answer[index], dims)]));
}

function checkedVector(numbers: ArrayLike<number> | undefined, dims: number): Float32Array {
  if (numbers?.length !== dims) {
    const found = typeof numbers?.length === "number" ? `${numbers.length} numbers` : "no list of numbers";
    const message = `The embedder returned ${found} for a text, but store.index.dims is ${dims}. Make them agree.`;
    throw new ThreadkeepError("invalid_config", message);
  }
  const vector = unitVector(numbers);
  if (!vector) throw new ThreadkeepError("invalid_config", "The embedder must return only finite numbers.");
  return vector;
}

/** The vector scaled to length 1, so that cosine is a dot product. Zeros stay zeros. `undefined` unless all finite. */
export function unitVector(numbers: ArrayLike<number>): Float32Array | undefined {
  let squares = 0;
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index];
    if (typeof number !== "number") return undefined;
    squares += number * number;
  }
  if (!Number.isFinite(squares)) return undefined;
  // Leaving a unit vector alone lets it move between databases bit for bit.
  const scale = squares === 0 || Math.abs(squares - 1) < UNIT_TOLERANCE ? 1 : 1 / Math.sqrt(squares);
  const vector = new Float32Array(numbers.length);
  for (let index = 0; index < vector.length; index++) vector[index] = (numbers[index] as number) * scale;
  return vector;
}

/** The cosine between a query and the nearest of an item's unit vectors, or `null` if it has none. */
export function bestSimilarity(query: Float32Array, vectors: readonly Float32Array[]): number | null {
  let best: number | null = null;
  for (const vector of vectors) {
    const product = dotProduct(query, vector);
    if (best === null || product > best) best = product;
  }
  return best;
}

/** Two sums, so that each addition need not wait for the last. */
function dotProduct(left: Float32Array, right: Float32Array): number {
  let even = 0;
  let odd = 0;
  let index = 0;
  for (; index + 1 < left.length; index += 2) {
    even += (left[index] as number) * (right[index] as number);
    odd += (left[index + 1] as number) * (right[index + 1] as number);
  }
  return even + odd + (index < left.length ? (left[index] as number) * (right[index] as number) : 0);
}
