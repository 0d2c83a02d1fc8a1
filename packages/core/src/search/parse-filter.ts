import { capture } from "../codec/capture.js";
import { revive } from "../codec/revive.js";
import { ThreadkeepError } from "../errors.js";
import { checkRecord, checkText, invalidInput, isPlainObject } from "../input.js";
import { LIMITS } from "../limits.js";

/** The operators that order a field against a bound. */
export type Comparison = "$gt" | "$gte" | "$lt" | "$lte";

/** A checked filter. A `path` is field names joined by dots. */
export type Condition =
  | { readonly kind: "all" | "any"; readonly of: readonly Condition[] }
  | { readonly kind: "not"; readonly of: Condition }
  | { readonly kind: "exists"; readonly path: string }
  | { readonly kind: "in"; readonly path: string; readonly values: readonly unknown[] }
  | { readonly kind: Comparison; readonly path: string; readonly bound: unknown };

const OPERATORS = "$eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $exists, $and, $or";

/** Checks a filter and takes a private copy of it. */
export function parseFilter(filter: unknown): Condition {
  return new FilterParser().record(checkRecord(filter, "A filter"), undefined, 0);
}

function place(path: string | undefined): string {
  return path === undefined ? "the filter" : `filter field ${JSON.stringify(path.slice(0, 100))}`;
}

function privateCopy(value: unknown, path: string): unknown {
  try {
    return revive(capture(value, { name: place(path) }));
  } catch (cause) {
    if (!(cause instanceof ThreadkeepError) || cause.code === "too_large") throw cause;
    throw new ThreadkeepError("invalid_input", `No stored value can equal that of ${place(path)}.`, { cause });
  }
}

function list(value: unknown, operator: string, path: string | undefined): unknown[] {
  if (!Array.isArray(value)) throw invalidInput(`${operator} in ${place(path)} takes an array.`);
  return value;
}

class FilterParser {
  #conditions = 0;
  #values = 0;

  record(record: Record<string, unknown>, path: string | undefined, depth: number): Condition {
    if (depth > LIMITS.depth || ++this.#conditions > LIMITS.filterConditions) throw this.#tooLarge();
    const of: Condition[] = [];
    for (const [key, value] of Object.entries(record)) {
      if (++this.#conditions > LIMITS.filterConditions) throw this.#tooLarge();
      if (key.startsWith("$")) of.push(this.#operator(key, value, path, depth));
      else of.push(this.#field(checkText(path === undefined ? key : `${path}.${key}`, "A filter field"), value, depth));
    }
    return of.length === 1 && of[0] ? of[0] : { kind: "all", of };
  }

  #tooLarge(): ThreadkeepError {
    const limits = `${LIMITS.filterConditions} parts or ${LIMITS.depth} levels`;
    return new ThreadkeepError("too_large", `The filter has more than ${limits}. Use $in for a long list of values.`);
  }

  #operand(value: unknown, path: string): unknown {
    const copy = privateCopy(value, path);
    this.#checkParts(copy, path);
    return copy;
  }

  #checkParts(value: unknown, path: string): void {
    if (value === undefined) {
      throw invalidInput(`There is an undefined in ${place(path)}. Give a value, or use { $exists: false }.`);
    }
    if (++this.#values > LIMITS.filterValues) {
      throw new ThreadkeepError("too_large", `The filter holds more than ${LIMITS.filterValues} values. Use fewer.`);
    }
    const parts = isPlainObject(value) ? Object.values(value) : value;
    if (Array.isArray(parts)) for (const part of parts) this.#checkParts(part, path);
  }

  #field(path: string, value: unknown, depth: number): Condition {
    // An empty object names no field, and must not match everything.
    if (isPlainObject(value) && Object.keys(value).length > 0) return this.record(value, path, depth + 1);
    return { kind: "in", path, values: [this.#operand(value, path)] };
  }

  #operator(name: string, value: unknown, path: string | undefined, depth: number): Condition {
    if (name === "$and" || name === "$or") {
      const parts = list(value, name, path);
      if (name === "$and" && parts.length === 0) throw invalidInput(`$and in ${place(path)} needs at least one part.`);
      const of: Condition[] = [];
      for (const part of parts) of.push(this.record(checkRecord(part, `Each part of ${name}`), path, depth + 1));
      return { kind: name === "$and" ? "all" : "any", of };
    }
    if (path === undefined) {
      throw invalidInput(`A filter starts with fields, $and or $or, not ${JSON.stringify(name.slice(0, 100))}.`);
    }
    switch (name) {
      case "$eq":
      case "$ne":
        return negated(name === "$ne", { kind: "in", path, values: [this.#operand(value, path)] });
      case "$in":
      case "$nin":
        return negated(name === "$nin", { kind: "in", path, values: list(this.#operand(value, path), name, path) });
      case "$exists":
        if (typeof value !== "boolean") throw invalidInput(`$exists in ${place(path)} takes true or false.`);
        return negated(!value, { kind: "exists", path });
      case "$gt":
      case "$gte":
      case "$lt":
      case "$lte":
        return { kind: name, path, bound: this.#operand(value, path) };
      default:
        throw invalidInput(
          `Unknown operator ${JSON.stringify(name.slice(0, 100))} in ${place(path)}. Use ${OPERATORS}.`,
        );
    }
  }
}

function negated(negate: boolean, of: Condition): Condition {
  return negate ? { kind: "not", of } : of;
}
