import { types as nodeTypes } from "node:util";
import { type ErrorCode, ThreadkeepError } from "../errors.js";
import { isPlainObject } from "../input.js";
import { LIMITS } from "../limits.js";
import { BINARY_CLASSES, bytesOf, ERROR_CLASSES } from "./built-ins.js";
import { type Branch, Tag, type Tree } from "./tree.js";
import { CHANGED, unchangedInstance } from "./unchanged.js";
import { StoredInstance, type ValueTypes } from "./value-types.js";

const UNDEFINED: Branch = [Tag.undefined];
const HOLE: Branch = [Tag.hole];
const NOTHING: Branch = [];
/** Beyond this, saving memory is worth a copy of each branch. */
const MANY_ELEMENTS = 100_000;
/** The shortcut counts no levels, so it is taken only near the top, where lists of messages are. */
const SHORTCUT_DEPTH = 8;
/** Steps of a path to show in an error. */
const PATH_STEPS = 12;

/** Options of {@link capture}. */
export interface CaptureOptions {
  /** Names the value in errors. */
  name?: string;
  types?: ValueTypes | undefined;
  /** An earlier tree of much the same value. The parts that are still equal are reused, by identity. */
  previous?: Tree | undefined;
  /** Stands in for `previous` at any field with one of these names, since state is often passed on inside a value. */
  similar?: ReadonlyMap<string, Tree> | undefined;
  maxSize?: number;
  /** Has the value's approximate length as text added to it. */
  meter?: { size: number };
}

/** Takes a private, unchanging copy of a value, or refuses it with the path of the part that cannot be kept. */
export function capture(value: unknown, options: CaptureOptions = {}): Tree {
  try {
    const taking = new Capture(options);
    const tree = taking.tree(value, options.previous, 0);
    if (options.meter) options.meter.size += taking.length;
    return tree;
  } catch (error) {
    const name = options.name ?? "value";
    if (error instanceof Refusal) throw error.explain(name);
    throw new ThreadkeepError("unsupported_value", `Reading ${name} threw an error. See its cause.`, { cause: error });
  }
}

/** Gathers its path on the way up, so that captures that succeed pay nothing for it. */
class Refusal {
  readonly #steps: { holder: object; key: unknown }[] = [];

  constructor(
    readonly code: ErrorCode,
    readonly reason: string,
  ) {}

  static passing(error: unknown, holder: object, key: unknown): unknown {
    if (error instanceof Refusal) error.#steps.push({ holder, key });
    return error;
  }

  explain(name: string): ThreadkeepError {
    const seen = new Set<object>();
    let path = name;
    for (const { holder, key } of this.#steps.reverse()) {
      if (seen.has(holder)) {
        return new ThreadkeepError("unsupported_value", `Cannot keep ${path}: it contains itself. Remove the cycle.`);
      }
      seen.add(holder);
      if (seen.size <= PATH_STEPS) path += typeof key === "string" ? `.${key.slice(0, 64)}` : `[${key}]`;
    }
    return new ThreadkeepError(this.code, `Cannot keep ${path}${seen.size > PATH_STEPS ? "…" : ""}: ${this.reason}`);
  }
}

function branchOf(tree: Tree | undefined, tag: number): Branch {
  return typeof tree === "object" && tree !== null && tree[0] === tag ? tree : NOTHING;
}

function unsupported(kind: string): Refusal {
  return new Refusal("unsupported_value", `it is ${kind}. Store plain data in its place.`);
}

/** Every method returns `previous` itself, without allocating, when the value still equals it. */
class Capture {
  readonly #types: ValueTypes | undefined;
  readonly #similar: ReadonlyMap<string, Tree> | undefined;
  readonly #maxSize: number;
  #size = 0;
  #elements = 0;

  constructor(options: CaptureOptions) {
    this.#types = options.types;
    this.#similar = options.similar;
    this.#maxSize = options.maxSize ?? LIMITS.valueSize;
  }

  get length(): number {
    return this.#size + 4 * this.#elements;
  }

  tree(value: unknown, previous: Tree | undefined, depth: number): Tree {
    switch (typeof value) {
      case "string":
        this.#countSize(value.length);
        return value;
      case "boolean":
        return value;
      case "number":
        if (Number.isFinite(value) && !Object.is(value, -0)) return value;
        return this.#tagged(Tag.number, [value === 0 ? "-0" : String(value)], previous, depth);
      case "undefined":
        return branchOf(previous, Tag.undefined) === NOTHING ? UNDEFINED : (previous as Branch);
      case "bigint":
        return this.#tagged(Tag.bigint, [value.toString(16)], previous, depth);
      case "object":
        break;
      default:
        throw unsupported(`a ${typeof value}`);
    }
    if (value === null) return null;
    if (depth >= LIMITS.depth) {
      throw new Refusal("too_large", `it is nested more than ${LIMITS.depth} levels deep. Flatten it.`);
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype) return this.#record(Tag.object, value, previous, depth);
    if (Array.isArray(value)) return this.#sequence(Tag.array, value, value, previous, depth);
    const type = prototype === null ? undefined : this.#types?.typeOf(value);
    if (!type) return this.#builtIn(value, previous, depth);
    const length = depth < SHORTCUT_DEPTH ? unchangedInstance(value, type, previous) : CHANGED;
    if (length === CHANGED) return this.#instance(type.name, type.toData(value), value, previous, depth);
    this.#size += length;
    return previous as Tree;
  }

  #countSize(size: number): void {
    this.#size += size;
    if (size > LIMITS.valueSize || this.#size > this.#maxSize) {
      const limit = size > LIMITS.valueSize ? LIMITS.valueSize : this.#maxSize;
      throw new Refusal("too_large", `it passes the limit of ${limit / 2 ** 20} MiB. Split it.`);
    }
  }

  #countElements(count: number): void {
    this.#elements += count + 4;
    if (this.#elements > LIMITS.elements) {
      throw new Refusal("too_large", `it passes the limit of ${LIMITS.elements} elements. Split it.`);
    }
  }

  #record(tag: number, value: object, previous: Tree | undefined, depth: number): Branch {
    const before = branchOf(previous, tag);
    let made: Tree[] | undefined = before === NOTHING ? [tag] : undefined;
    let positions: Map<Tree | undefined, number> | undefined;
    let length = 1;
    let key: string | undefined;
    try {
      for (key in value) {
        // biome-ignore lint/suspicious/noPrototypeBuiltins: V8 removes this form of the check inside for-in
        if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
        this.#countSize(key.length);
        let earlier = before[length + 1];
        const inPlace = before[length] === key;
        if (!inPlace && before !== NOTHING) {
          positions ??= new Map(before.flatMap((name, at) => (at % 2 ? [[name, at + 1] as const] : [])));
          earlier = before[positions.get(key) ?? before.length];
        }
        const child = this.tree((value as Record<string, unknown>)[key], earlier ?? this.#similar?.get(key), depth + 1);
        if (!made && (!inPlace || child !== earlier)) made = before.slice(0, length);
        made?.push(key, child);
        length += 2;
      }
    } catch (error) {
      throw Refusal.passing(error, value, key);
    }
    this.#countElements(length - 1);
    if (made) return this.#fitted(made);
    return length === before.length ? before : before.slice(0, length);
  }

  #sequence(tag: number, items: readonly unknown[], holder: object, previous: Tree | undefined, depth: number): Branch {
    this.#countElements(items.length);
    const before = branchOf(previous, tag);
    let made: Tree[] | undefined = before === NOTHING ? [tag] : undefined;
    let index = 0;
    try {
      for (; index < items.length; index++) {
        const item = items[index];
        const earlier = before[index + 1];
        const child = item === undefined && !(index in items) ? HOLE : this.tree(item, earlier, depth + 1);
        if (!made && child !== earlier) made = before.slice(0, index + 1);
        made?.push(child);
      }
    } catch (error) {
      throw Refusal.passing(error, holder, index);
    }
    if (made) return this.#fitted(made);
    return index + 1 === before.length ? before : before.slice(0, index + 1);
  }

  /** V8 gives a grown array room for 16 more, which would exhaust a 512 MB heap before the limit on elements. */
  #fitted(made: Tree[]): Branch {
    return this.#elements > MANY_ELEMENTS ? made.slice() : made;
  }

  #tagged(tag: number, items: readonly unknown[], previous: Tree | undefined, depth: number): Branch {
    return this.#sequence(tag, items, items, previous, depth);
  }

  #instance(name: string, data: unknown, holder: object, previous: Tree | undefined, depth: number): Branch {
    const before = branchOf(previous, Tag.instance);
    try {
      const child = this.tree(data, before[2], depth + 1);
      return before[1] === name && before[2] === child ? before : [Tag.instance, name, child];
    } catch (error) {
      throw Refusal.passing(error, holder, `(${name})`);
    }
  }

  #builtIn(value: object, previous: Tree | undefined, depth: number): Branch {
    if (isPlainObject(value)) {
      return this.#record(Object.getPrototypeOf(value) ? Tag.object : Tag.bareObject, value, previous, depth);
    }
    if (value instanceof StoredInstance) return this.#instance(value.type, value.data, value, previous, depth);
    if (nodeTypes.isNativeError(value) || value instanceof Error) {
      const base = [...ERROR_CLASSES].find(([, Class]) => value instanceof Class)?.[0] ?? "Error";
      const parts: unknown[] = [base, value.name, value.message, value.stack, { ...value }];
      if (Object.hasOwn(value, "cause")) parts.push(value.cause);
      return this.#sequence(Tag.error, parts, value, previous, depth);
    }
    // By name, so that another realm's classes pass and subclasses, which would come back as their base, do not.
    const name: string = Object.getPrototypeOf(value).constructor?.name || "an unnamed class";
    if (name === "Date" && nodeTypes.isDate(value)) return this.#tagged(Tag.date, [value.getTime()], previous, depth);
    if (name === "Map" && nodeTypes.isMap(value)) {
      return this.#sequence(Tag.map, [...value].flat(), value, previous, depth);
    }
    if (name === "Set" && nodeTypes.isSet(value)) return this.#sequence(Tag.set, [...value], value, previous, depth);
    if (name === "RegExp" && nodeTypes.isRegExp(value)) {
      return this.#tagged(Tag.regexp, [value.source, value.flags], previous, depth);
    }
    if (name === "URL" && value instanceof URL) return this.#tagged(Tag.url, [value.href], previous, depth);
    const bytes = BINARY_CLASSES.has(name) ? bytesOf(value) : undefined;
    if (!bytes) throw unsupported(`an instance of ${name}`);
    this.#countSize(bytes.length);
    const before = branchOf(previous, Tag.binary);
    const base64 = bytes.toString("base64");
    return before[1] === name && before[2] === base64 ? before : [Tag.binary, name, base64];
  }
}
