// An item's facets are one entry for each field at any depth: a tag that hashes the field's path, a type, bytes that
// sort as the value does, and a zero. Only tags have their high bits set, so a search for one never lands elsewhere.
import { types } from "node:util";
import { type Branch, type Condition, Tag, type Tree } from "@threadkeep/core/internal";
import { sql } from "kysely";
import { quickHash } from "../keys.js";
import { allOf, anyOf, EVERY_ROW, MAX_NARROWING_VALUES, type Narrowing, NO_ROW } from "./narrowing.js";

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
const HASHED_CHARACTERS = 64;
const TAG_BYTES = 3;
const DIGIT_BITS = 6;
const SPACE = 0x20;
const float = new DataView(new ArrayBuffer(8));

/** Collects entries without allocating. Past {@link MAX_BYTES} it only counts. */
const written = {
  bytes: new Uint8Array(MAX_BYTES),
  length: 0,
  add(byte: number): void {
    this.bytes[this.length++] = byte;
  },
  copy(): Buffer {
    const copy = Buffer.allocUnsafe(this.length);
    for (let at = 0; at < this.length; at++) copy[at] = this.bytes[at] as number;
    return copy;
  },
};

/** The `facets` column of a value. */
export function facetsOf(tree: Tree): Buffer | null {
  written.length = 0;
  return isObject(tree) && !addFields(tree, undefined, []) ? null : written.copy();
}

function addFields(object: Branch, parentHash: number | undefined, tags: number[]): boolean {
  for (let at = 1; at < object.length; at += 2) {
    const hash = quickHash(object[at] as string, parentHash);
    const field = object[at + 1] as Tree;
    const tag = addTag(hash);
    // A search finds only the first of two equal tags.
    if (tags.includes(tag)) return false;
    tags.push(tag);
    addValue(scalarOf(field));
    if (written.length > MAX_BYTES || (isObject(field) && !addFields(field, hash, tags))) return false;
  }
  return true;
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
      return holding(entryOf(condition.path).subarray(0, TAG_BYTES));
    case "in":
      if (condition.values.length > MAX_NARROWING_VALUES) return narrowByFilter({ ...condition, kind: "exists" });
      return anyOf(condition.values.map((value) => holding(entryOf(condition.path, value))));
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
  return allOf([holding(from.subarray(0, shared)), atLeast, below]);
}

function holding(bytes: Buffer): Narrowing {
  return {
    shape: "facet",
    values: [bytes],
    toSql: (next, dialect) => sql`${dialect.position(next(), sql`facets`)} > 0`,
  };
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
  written.length = 0;
  addTag(quickHash(path));
  addValue(value);
  return written.copy();
}

function addTag(hash: number): number {
  const tag = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1) >>> 11;
  for (let shift = 14; shift >= 0; shift -= 7) written.add(0x80 | ((tag >> shift) & 0x7f));
  return tag;
}

function addValue(value: unknown): void {
  if (typeof value === "string") addString(value);
  else if (typeof value === "number") addNumber(Type.number, value);
  else if (typeof value === "boolean") written.add(value ? Type.true : Type.false);
  else if (!Array.isArray(value) && types.isDate(value)) addNumber(Type.date, value.getTime());
  else written.add(value === null ? Type.null : Type.other);
  written.add(0);
}

/** The 64 bits of a float, flipped so that they sort as numbers do, as digits from 1 up. Zeros at the end are left out. */
function addNumber(type: number, value: number): void {
  // NaN has many bit patterns, and zero has two.
  float.setFloat64(0, value || 0);
  const flip = value < 0 ? -1 : 0;
  written.add(type);
  let high = float.getInt32(0) ^ (flip | 0x80000000);
  let low = float.getInt32(4) ^ flip;
  while (high !== 0 || low !== 0) {
    written.add((high >>> (32 - DIGIT_BITS)) + 1);
    high = (high << DIGIT_BITS) | (low >>> (32 - DIGIT_BITS));
    low <<= DIGIT_BITS;
  }
}

/**
 * The leading ASCII, which keeps the order, and where that is not all of the string a hash for equality.
 * It ends at a second space, since prose is seldom compared and would fill most of the indexes.
 */
function addString(value: string): void {
  written.add(Type.string);
  let length = 0;
  for (let spaces = 0; length < value.length && length < ORDERED_CHARACTERS; length++) {
    const unit = value.charCodeAt(length);
    written.add(Math.min(Math.max(unit, 1), 0x7f));
    if (unit <= 1 || unit >= 0x7f || (unit === SPACE && ++spaces === 2)) break;
  }
  if (length === value.length) return;
  const hash = quickHash(value.slice(-HASHED_CHARACTERS), value.length);
  written.add(0);
  for (let shift = 25; shift >= 11; shift -= 7) written.add((hash >>> shift) & 0x7f);
}
