import { isDeepStrictEqual, types } from "node:util";
import { isPlainObject } from "../input.js";
import { type Comparison, type Condition, parseFilter } from "./parse-filter.js";

/** Says whether a value matches a filter. */
export type Matcher = (value: unknown) => boolean;

type Ordered = number | string;

const COMPARISONS: Record<Comparison, (field: Ordered, bound: Ordered) => boolean> = {
  $gt: (field, bound) => field > bound,
  $gte: (field, bound) => field >= bound,
  $lt: (field, bound) => field < bound,
  $lte: (field, bound) => field <= bound,
};

/** The one meaning of filters, for items, threads and checkpoints. A bad filter is refused here, not on use. */
export function compileFilter(filter: unknown): Matcher {
  return matcherOf(parseFilter(filter));
}

/** The matcher of a checked filter. */
export function matcherOf(condition: Condition): Matcher {
  switch (condition.kind) {
    case "all":
    case "any": {
      const parts = condition.of.map(matcherOf);
      if (condition.kind === "all") return (value) => parts.every((part) => part(value));
      return (value) => parts.some((part) => part(value));
    }
    case "not": {
      const matches = matcherOf(condition.of);
      return (value) => !matches(value);
    }
    case "exists":
      return (value) => fieldAt(value, condition.path) !== undefined;
    case "in": {
      const scalars = new Set(condition.values);
      const objects = condition.values.filter(isObject);
      return (value) => {
        const field = fieldAt(value, condition.path);
        return isObject(field) ? objects.some((object) => equal(field, object)) : scalars.has(field);
      };
    }
    default: {
      const { path, bound } = condition;
      const compare = COMPARISONS[condition.kind];
      if (types.isDate(bound)) {
        return (value) => {
          const field = fieldAt(value, path);
          return types.isDate(field) && compare(field.getTime(), bound.getTime());
        };
      }
      if (typeof bound !== "number" && typeof bound !== "string") return () => false;
      return (value) => {
        const field = fieldAt(value, path);
        return typeof field === typeof bound && compare(field as Ordered, bound);
      };
    }
  }
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

/** Follows own fields of plain objects. Where nesting finds nothing, a name that itself holds dots is tried. */
function fieldAt(value: unknown, path: string): unknown {
  if (!isPlainObject(value)) return undefined;
  const dot = path.indexOf(".");
  if (dot < 0) return Object.hasOwn(value, path) ? value[path] : undefined;
  const first = path.slice(0, dot);
  const nested = Object.hasOwn(value, first) ? fieldAt(value[first], path.slice(dot + 1)) : undefined;
  if (nested !== undefined) return nested;
  for (const key of Object.keys(value)) {
    if (key.length <= dot || !path.startsWith(key)) continue;
    if (key.length === path.length && value[key] !== undefined) return value[key];
    const found = path[key.length] === "." ? fieldAt(value[key], path.slice(key.length + 1)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** By value: the order of an object's fields and the sign of zero make no difference, and `NaN` equals itself. */
function equal(field: unknown, wanted: unknown): boolean {
  if (!isObject(field) || !isObject(wanted)) return field === wanted || Object.is(field, wanted);
  if (Array.isArray(field) && Array.isArray(wanted)) {
    return field.length === wanted.length && wanted.every((element, index) => equal(field[index], element));
  }
  if (isPlainObject(field) && isPlainObject(wanted)) {
    const keys = Object.keys(field).filter((key) => field[key] !== undefined);
    if (keys.length !== Object.keys(wanted).length) return false;
    return keys.every((key) => Object.hasOwn(wanted, key) && equal(field[key], wanted[key]));
  }
  if (types.isDate(field) && types.isDate(wanted)) return Object.is(field.getTime(), wanted.getTime());
  return isDeepStrictEqual(field, wanted);
}
