// A text search looks for its terms in the `body` column, which already holds most words as folding leaves them, and
// in `words`, which holds the rest. Both are JSON text, so a term is escaped as JSON would escape it.
import { foldText, type Tree, textOf } from "@threadkeep/core/internal";
import { sql } from "kysely";
import { anyOf, type Narrowing } from "./narrowing.js";

/** A value with more text has no `words`, and every text search reads it. */
const MAX_CHARACTERS = 256 * 1024;
/** From a capital, or anything beyond ASCII, to the end of its word. Folding changes no other words. */
const MAY_FOLD = /[A-Z\x80-\uffff][^ \n]*/g;
const BEYOND_ASCII = /[\x80-\uffff]/;

/** The `words` column of a value. `inBody` is false for one in chunks, all of whose words have to be there. */
export function wordsOf(tree: Tree, inBody: boolean): string | null {
  const text = textOf(tree);
  if (text.length > MAX_CHARACTERS) return null;
  const words = escaped(inBody ? changedByFolding(text) : foldText(text));
  return words.length > MAX_CHARACTERS ? null : words;
}

/** Lets through at least the rows whose folded text holds any of the terms. */
export function narrowByTerms(terms: readonly string[]): Narrowing {
  return anyOf(terms.map(holdingTerm));
}

function holdingTerm(term: string): Narrowing {
  return {
    shape: "term",
    values: [escaped(term)],
    toSql: (next, { position, textPosition = position }) => {
      const part = next();
      return sql`(${textPosition(part, sql`body`)} > 0 or ${textPosition(part, sql`words`)} > 0)`;
    },
  };
}

/** Neither a term nor folding reaches across a space or a line break. */
function changedByFolding(text: string): string {
  let words = "";
  for (let found = MAY_FOLD.exec(text); found; found = MAY_FOLD.exec(text)) {
    let start = found.index;
    while (start > 0 && text[start - 1] !== " " && text[start - 1] !== "\n") start--;
    words += `${text.slice(start, MAY_FOLD.lastIndex)} `;
  }
  const folded = foldText(words);
  if (!BEYOND_ASCII.test(words)) return folded;
  const written = new Set(words.split(" "));
  return folded
    .split(" ")
    .filter((word) => !written.has(word))
    .join(" ");
}

function escaped(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}
