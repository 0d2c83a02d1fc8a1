import { types } from "node:util";
import { bytesOf } from "../codec/built-ins.js";
import { ThreadkeepError } from "../errors.js";
import { checkName, invalidInput, isPlainObject } from "../input.js";
import { LIMITS } from "../limits.js";

/** One step of a path: what it reaches from one part of a value. */
type Step = (part: unknown) => Iterable<unknown>;

const NAME = /[^.,[\]{}]+/y;
const INDEX = /\[\s*(\*|-?\d+)\s*\]/y;
/** Levels of braces. */
const MAX_NESTING = 8;

/** The parts of a value to embed, in LangGraph's grammar: `$`, `a.b`, `list[*].x`, `list[-1]`, `object.*`, `{a,b}`. */
export class FieldPaths {
  readonly paths: readonly string[];
  readonly #reach: Step;

  /** Throws `invalid_input` for a malformed path, which would otherwise embed nothing without a word. */
  constructor(paths: readonly unknown[]) {
    let length = 0;
    this.paths = Array.from(paths, (path) => {
      const checked = checkName(path, "A field path");
      length += checked.length;
      if (length <= LIMITS.nameLength) return checked;
      throw new ThreadkeepError("too_large", `The field paths pass ${LIMITS.nameLength} characters in all. Use fewer.`);
    });
    this.#reach = union(this.paths.map((path) => new PathParser(path).whole()));
  }

  /** The distinct, non-empty texts that the paths reach. An object or a list is embedded as its JSON. */
  textsOf(value: unknown): string[] {
    const texts = new Set<string>();
    for (const part of this.#reach(value)) {
      const text = render(part);
      if (text !== "" && texts.add(text).size > LIMITS.vectors) {
        const message = `The field paths reach more than ${LIMITS.vectors} texts in one value. Split it.`;
        throw new ThreadkeepError("too_large", message);
      }
    }
    return [...texts];
  }
}

class PathParser {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): Step {
    const step = this.#path(0);
    if (this.#at < this.#text.length) throw this.#malformed();
    return step;
  }

  #path(nesting: number): Step {
    const steps: Step[] = [];
    do {
      const name = this.#match(NAME)?.[0];
      const count = steps.length;
      if (name !== undefined) steps.push(named(nesting > 0 ? name.trim() : name, this.#at === name.length));
      for (let step = this.#bracketed(nesting); step; step = this.#bracketed(nesting)) steps.push(step);
      if (steps.length === count) throw this.#malformed();
    } while (this.#take("."));
    // Sets keep repeated choices, as in `{a,a}{b,b}`, from multiplying.
    return (part) => steps.reduce((parts, step) => reachedFrom(parts, step), new Set([part]));
  }

  #bracketed(nesting: number): Step | undefined {
    const index = this.#match(INDEX)?.[1];
    if (index === "*") return (part) => (Array.isArray(part) ? part : []);
    if (index !== undefined) return (part) => (Array.isArray(part) ? [part.at(Number(index))] : []);
    if (!this.#take("{")) return undefined;
    if (nesting === MAX_NESTING) throw this.#malformed();
    const choices: Step[] = [];
    do {
      this.#skipSpaces();
      choices.push(this.#path(nesting + 1));
      this.#skipSpaces();
    } while (this.#take(","));
    if (!this.#take("}")) throw this.#malformed();
    return union(choices);
  }

  #skipSpaces(): void {
    while (this.#text[this.#at] === " ") this.#at++;
  }

  #match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #take(character: string): boolean {
    const found = this.#text[this.#at] === character;
    if (found) this.#at++;
    return found;
  }

  #malformed(): ThreadkeepError {
    return invalidInput(
      `The field path ${JSON.stringify(this.#text.slice(0, 100))} is malformed at character ${this.#at + 1}. ` +
        "Paths look like $, a.b, list[*].text, list[-1], object.* or {a,b}.",
    );
  }
}

function named(name: string, isFirst: boolean): Step {
  if (name === "$" && isFirst) return (part) => [part];
  const isHolder = (part: unknown): part is Record<string, unknown> => isPlainObject(part) || Array.isArray(part);
  if (name === "*") return (part) => (isHolder(part) ? Object.values(part) : []);
  return (part) => (isHolder(part) && Object.hasOwn(part, name) ? [part[name]] : []);
}

function reachedFrom(parts: Iterable<unknown>, step: Step): Set<unknown> {
  const reached = new Set<unknown>();
  for (const part of parts) for (const next of step(part)) if (next !== undefined) reached.add(next);
  return reached;
}

function union(steps: readonly Step[]): Step {
  return (part) => reachedFrom(steps, (step) => (step as Step)(part));
}

function render(part: unknown): string {
  if (part === null || part === undefined) return "";
  if (typeof part !== "object") return String(part);
  try {
    return JSON.stringify(part, asJson, 2) ?? "";
  } catch (cause) {
    throw new ThreadkeepError("too_large", "The value is too long to embed. Give `index` smaller fields.", { cause });
  }
}

/** Spells out what JSON would refuse or lose, and leaves out binary data, which means nothing to an embedder. */
function asJson(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (typeof original === "bigint") return String(original);
  if (typeof original !== "object" || original === null) return value;
  if (types.isMap(original) || types.isSet(original)) return [...original];
  return bytesOf(original) ? undefined : value;
}
