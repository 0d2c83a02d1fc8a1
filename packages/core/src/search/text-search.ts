import { Tag, type Tree } from "../codec/tree.js";
import { ThreadkeepError } from "../errors.js";
import { LIMITS } from "../limits.js";

const NOT_ASCII = /[^\0-\x7f]/;
/** What a sentence puts around a word. Other signs, as in `100%` or `c++`, are part of it. */
const PUNCTUATION = new Set(".,;:!?\"'()[]{}¿¡«»“”‘’「」『』《》");
const SPACES = /[\s、。]+/;
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** A longer run of a script without spaces is taken for a sentence, and its words are looked for too. */
const LONGEST_UNSPACED_WORD = 4;
/** The segmenter's time grows with the square of its input. */
const SEGMENTED_PIECES = /.{1,256}/gsu;
/** A longer term is rarer, and so says more, up to this length. */
const MAX_WEIGHT = 8;
/** More occurrences of a term than this add next to nothing. */
const MAX_OCCURRENCES = 16;
/** The length of text at which one occurrence of a term counts half as much as it can. */
const TYPICAL_LENGTH = 200;

let segmenter: Intl.Segmenter | undefined;

/** Text without the differences that searches ignore: case, width, and composed or decomposed accents. */
export function foldText(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase();
  // Going through upper case joins ß with ss. Lower case alone spells sigma by its place in a word.
  const lower = text.toWellFormed().normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();
  return lower.replaceAll("ς", "σ").replaceAll("i\u0307", "i").normalize();
}

/** What a text search reads of a value: its strings and numbers, a line each, without field names. Not yet folded. */
export function textOf(tree: Tree | undefined): string {
  if (typeof tree === "string" || typeof tree === "number") return `${tree}\n`;
  if (typeof tree !== "object" || tree === null) return "";
  const [tag] = tree;
  const keyed = tag === Tag.object || tag === Tag.bareObject || tag === Tag.map || tag === Tag.instance;
  if (!keyed && tag !== Tag.array && tag !== Tag.set && tag !== Tag.url) return "";
  const step = keyed ? 2 : 1;
  let text = "";
  for (let at = step; at < tree.length; at += step) text += textOf(tree[at]);
  return text;
}

/** The meaning of a query in `text` mode. A score depends on one item alone, so others' data never reorders results. */
export class TextQuery {
  /** Folded. A text matches if it holds any of them. */
  readonly terms: readonly string[];
  readonly #weights: readonly number[];
  readonly #totalWeight: number;
  readonly #phrase: string;

  constructor(query: string) {
    this.#phrase = trimPunctuation(foldText(query).trim());
    this.terms = termsOf(this.#phrase);
    this.#weights = this.terms.map((term) => Math.min(term.length * (DENSE_SCRIPT.test(term) ? 2 : 1), MAX_WEIGHT));
    this.#totalWeight = this.#weights.reduce((sum, weight) => sum + weight, 0);
  }

  /** 0 for a folded text that holds no term, and otherwise above 0 and below 1. */
  score(text: string): number {
    let sum = 0;
    for (const [index, term] of this.terms.entries()) sum += (this.#weights[index] ?? 0) * termScore(text, term);
    if (sum === 0) return 0;
    return (0.9 * sum) / this.#totalWeight + (text.includes(this.#phrase) ? 0.1 : 0);
  }
}

function termsOf(phrase: string): string[] {
  const terms = new Set<string>();
  const add = (term: string) => {
    if (term !== "" && terms.add(term).size > LIMITS.queryTerms) {
      const message = `The query has more than ${LIMITS.queryTerms} different words. Shorten it, or use vector mode.`;
      throw new ThreadkeepError("too_large", message);
    }
  };
  for (const run of new Set(phrase.split(SPACES))) {
    add(trimPunctuation(run));
    if (run.length <= LONGEST_UNSPACED_WORD || !UNSPACED_SCRIPT.test(run)) continue;
    segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
    for (const piece of new Set(run.match(SEGMENTED_PIECES))) {
      for (const { segment, isWordLike } of segmenter.segment(piece)) {
        if (isWordLike && (segment.length > 1 || /\p{sc=Han}/u.test(segment))) add(segment);
      }
    }
  }
  return [...terms];
}

/** Text that is nothing but punctuation stays as it is. */
function trimPunctuation(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && PUNCTUATION.has(text.charAt(start))) start++;
  while (start < end && PUNCTUATION.has(text.charAt(end - 1))) end--;
  return start === end ? text : text.slice(start, end);
}

/** Being there counts most, then being a whole word or the start of one, then being frequent for the text's length. */
function termScore(text: string, term: string): number {
  let occurrences = 0;
  let fit = 0;
  for (let at = text.indexOf(term); at >= 0 && occurrences < MAX_OCCURRENCES; ) {
    const end = at + term.length;
    occurrences++;
    if (fit < 1 && isBoundary(text.charAt(at - 1))) fit = isBoundary(text.charAt(end)) ? 1 : 0.6;
    at = text.indexOf(term, end);
  }
  if (occurrences === 0) return 0;
  return 0.5 + 0.3 * fit + (0.2 * occurrences) / (occurrences + 0.25 + (0.75 * text.length) / TYPICAL_LENGTH);
}

function isBoundary(character: string): boolean {
  return character === " " || !WORD_CHARACTER.test(character) || UNSPACED_SCRIPT.test(character);
}
