// An item's facets are one entry for each field at any depth: a tag that hashes the field's path, a type, bytes that
// sort as the value does, and a zero. Only tags have their high bits set, so a search for one never lands elsewhere.
import { types } from "node:util";
import { type Branch, type Condition, Tag, type Tree } from "@threadkeep/core/internal";
import { sql } from "kysely";
import { allOf, anyOf, EVERY_ROW, holding, MAX_NARROWING_VALUES, type Narrowing, NO_ROW } from "./narrowing.js";

/** The entries of one field and type from `from`, up to but without `to`. */
interface Range {
  readonly typed: Buffer;
  from?: Buffer;
  to?: Buffer;
}

const Type = { other: 1, null: 2, false: 3, true: 4, number: 5, date: 6, string: 7 } as const;
/** What an index holds: about 50 fields. A value with more has no facets, and every filter reads it. */
const MAX_BYTES = 1024;
/** Enough to order ISO timestamps. */
const ORDERED_CHARACTERS = 24;
/** A longer string's hash takes in only its end, and its length. */
const HASHED_CHARACTERS = 256;
const TAG_BYTES = 3;
const ROOT_HASH = 0x811c9dc5;
const float = new DataView(new ArrayBuffer(8));

/** The `facets` column of a value. */
export function facetsOf(tree: Tree): Buffer | null {
  const bytes: number[] = [];
  const tags = new Set<number>();
  const addFields = (object: Branch, parentHash: number): boolean => {
    for (let at = 1; at < object.length; at += 2) {
      const hash = hashOf(object[at] as string, parentHash);
      const field = object[at + 1] as Tree;
      const tag = addTag(bytes, hash);
      // A search finds only the first of two equal tags.
      if (tags.has(tag)) return false;
      tags.add(tag);
      addValue(bytes, scalarOf(field));
      if (bytes.length > MAX_BYTES || (isObject(field) && !addFields(field, hash))) return false;
    }
    return true;
  };
  return isObject(tree) && !addFields(tree, ROOT_HASH) ? null : Buffer.from(bytes);
}

/** Lets through at least the rows whose values match. */
export function narrowByFilter(condition: Condition): Narrowing {
  switch (condition.kind) {
    case "all":
      return narrowByAll(condition.of);
    case "any":
      return anyOf(condition.of.map(narrowByFilter));
    case "not":
      // Tags can collide, so facets never prove that a value does match, which ruling it out would need.
      return EVERY_ROW;
    case "exists":
      return holding("facets", entryOf(condition.path).subarray(0, TAG_BYTES));
    case "in":
      if (condition.values.length > MAX_NARROWING_VALUES) return narrowByFilter({ ...condition, kind: "exists" });
      return anyOf(condition.values.map((value) => holding("facets", entryOf(condition.path, value))));
    default:
      return narrowByAll([condition]);
  }
}

/** A lower and an upper bound on one field are tested as one range. */
function narrowByAll(conditions: readonly Condition[]): Narrowing {
  const parts: Narrowing[] = [];
  const ranges = new Map<string, Range>();
  for (const condition of conditions) {
    if (!("bound" in condition)) {
      parts.push(narrowByFilter(condition));
      continue;
    }
    const { kind, path, bound } = condition;
    if (typeof bound !== "string" && typeof bound !== "number" && !types.isDate(bound)) return NO_ROW;
    const entry = entryOf(path, bound);
    const key = entry.toString("latin1", 0, TAG_BYTES + 1) + path;
    const range = ranges.get(key) ?? { typed: entry.subarray(0, TAG_BYTES + 1) };
    const isLower = kind === "$gt" || kind === "$gte";
    // The zero that ends a string's ordered bytes is followed by its hash, which has no order.
    const ordered = entry.subarray(0, typeof bound === "string" ? entry.indexOf(0, TAG_BYTES) : -1);
    // Strings that differ may have the same ordered bytes.
    const inclusive = typeof bound === "string" || kind === "$gte" || kind === "$lte";
    range[isLower ? "from" : "to"] = isLower === inclusive ? ordered : Buffer.concat([ordered, Buffer.of(1)]);
    ranges.set(key, range);
  }
  return allOf([...parts, ...Array.from(ranges.values(), narrowByRange)]);
}

/** The test that most rows fail comes first, so that they cost only that one. */
function narrowByRange({ typed, from, to }: Range): Narrowing {
  const tag = typed.subarray(0, TAG_BYTES);
  const atLeast = comparing(tag, ">=", from ?? typed);
  const below = comparing(tag, "<", to ?? Buffer.concat([typed, Buffer.of(0x80)]));
  if (!from || !to) return allOf(from ? [atLeast, below] : [below, atLeast]);
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  // Whatever lies between two bounds starts with the bytes that they share.
  return allOf([holding("facets", from.subarray(0, shared)), atLeast, below]);
}

function comparing(tag: Buffer, operator: ">=" | "<", bound: Buffer): Narrowing {
  return {
    shape: operator,
    values: [tag, bound],
    toSql: (next, dialect) => {
      const start = dialect.position(next(), sql`facets`);
      return sql`substr(facets, ${start}, ${sql.lit(ORDERED_CHARACTERS + 8)}) ${sql.raw(operator)} ${next()}`;
    },
  };
}

function isObject(tree: Tree): tree is Branch {
  return typeof tree === "object" && tree !== null && (tree[0] === Tag.object || tree[0] === Tag.bareObject);
}

/** The number or date that a tree stands for. Any other branch is left as it is, and has the type `other`. */
function scalarOf(tree: Tree): unknown {
  if (typeof tree !== "object" || tree === null) return tree;
  if (tree[0] === Tag.number) return Number(tree[1]);
  return tree[0] === Tag.date ? new Date(scalarOf(tree[1] as Tree) as number) : tree;
}

function entryOf(path: string, value?: unknown): Buffer {
  const bytes: number[] = [];
  addTag(bytes, hashOf(path, ROOT_HASH));
  addValue(bytes, value);
  return Buffer.from(bytes);
}

/** FNV-1a over a text and a dot, so that a path hashes alike whether it comes whole or name by name. */
function hashOf(text: string, seed: number): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(hash ^ 0x2e, 0x01000193);
}

function addTag(bytes: number[], hash: number): number {
  const tag = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1) >>> 11;
  bytes.push(0x80 | (tag >> 14), 0x80 | ((tag >> 7) & 0x7f), 0x80 | (tag & 0x7f));
  return tag;
}

function addValue(bytes: number[], value: unknown): void {
  if (typeof value === "string") addString(bytes, value);
  else if (typeof value === "number") addNumber(bytes, Type.number, value);
  else if (typeof value === "boolean") bytes.push(value ? Type.true : Type.false);
  else if (types.isDate(value)) addNumber(bytes, Type.date, value.getTime());
  else bytes.push(value === null ? Type.null : Type.other);
  bytes.push(0);
}

/** The 64 bits of a float, flipped so that they sort as numbers do, seven to a byte. */
function addNumber(bytes: number[], type: number, value: number): void {
  // NaN has many bit patterns, and zero has two.
  float.setFloat64(0, value || 0);
  const flip = value < 0 ? -1 : 0;
  bytes.push(type);
  for (const half of [float.getInt32(0) ^ (flip | 0x80000000), float.getInt32(4) ^ flip]) {
    bytes.push(half >>> 28, (half >>> 21) & 0x7f, (half >>> 14) & 0x7f, (half >>> 7) & 0x7f, half & 0x7f);
  }
}

/** The leading ASCII, which keeps the order, and where that is not all of the string a hash for equality. */
function addString(bytes: number[], value: string): void {
  bytes.push(Type.string);
  let length = 0;
  for (; length < value.length && length < ORDERED_CHARACTERS; length++) {
    const unit = value.charCodeAt(length);
    bytes.push(Math.min(Math.max(unit, 1), 0x7f));
    if (unit <= 1 || unit >= 0x7f) break;
  }
  if (length === value.length) return;
  const hash = hashOf(value.slice(-HASHED_CHARACTERS), value.length);
  bytes.push(0, hash >>> 25, (hash >>> 18) & 0x7f, (hash >>> 11) & 0x7f);
}
