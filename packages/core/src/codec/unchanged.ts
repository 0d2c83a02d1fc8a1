import { type Branch, Tag, type Tree } from "./tree.js";
import type { ValueType } from "./value-types.js";

/** The result where a value differs from its tree, or is of a kind that only a full capture can judge. */
export const CHANGED = -1;

const { hasOwnProperty: hasOwn } = Object.prototype;

/**
 * The approximate length of an instance that still equals its tree, or `CHANGED`.
 * Every step of a chat checks every message, so this allocates nothing and knows only plain data.
 */
export function unchangedInstance(instance: object, type: ValueType, tree: Tree | undefined): number {
  const { keepsField } = type;
  if (!keepsField || !isBranch(tree) || tree[1] !== type.name || tree[0] !== Tag.instance) return CHANGED;
  const fields = tree[2];
  if (!isBranch(fields) || fields[0] !== Tag.object) return CHANGED;
  let at = 1;
  let size = 0;
  for (const key in instance) {
    const value = (instance as Record<string, unknown>)[key];
    if (!keepsField(key, value, instance)) continue;
    const length = fields[at] === key ? unchanged(value, fields[at + 1]) : CHANGED;
    if (length === CHANGED) return CHANGED;
    size += length + key.length;
    at += 2;
  }
  return at === fields.length ? size : CHANGED;
}

function isBranch(tree: Tree | undefined): tree is Branch {
  return typeof tree === "object" && tree !== null;
}

function unchanged(value: unknown, tree: Tree | undefined): number {
  if (typeof value === "string") return value === tree ? value.length + 4 : CHANGED;
  if (value === undefined) return isBranch(tree) && tree[0] === Tag.undefined ? 4 : CHANGED;
  if (typeof value !== "object" || value === null) return Object.is(value, tree) ? 4 : CHANGED;
  if (!isBranch(tree)) return CHANGED;
  return tree[0] === Tag.array ? unchangedArray(value, tree) : unchangedObject(value, tree);
}

function unchangedArray(value: object, tree: Branch): number {
  if (!Array.isArray(value) || value.length !== tree.length - 1) return CHANGED;
  let size = 4;
  for (let index = 0; index < value.length; index++) {
    // `undefined` may be a hole.
    const length = value[index] === undefined ? CHANGED : unchanged(value[index], tree[index + 1]);
    if (length === CHANGED) return CHANGED;
    size += length;
  }
  return size;
}

function unchangedObject(value: object, tree: Branch): number {
  if (tree[0] !== Tag.object || Object.getPrototypeOf(value) !== Object.prototype) return CHANGED;
  let at = 1;
  let size = 4;
  for (const key in value) {
    if (tree[at] !== key || !hasOwn.call(value, key)) return CHANGED;
    const length = unchanged((value as Record<string, unknown>)[key], tree[at + 1]);
    if (length === CHANGED) return CHANGED;
    size += length + key.length;
    at += 2;
  }
  return at === tree.length ? size : CHANGED;
}
