/**
 * A value in a form that JSON holds exactly. Strings, finite numbers, booleans and `null` stand for themselves.
 * Everything else is an array that starts with a tag, so no user data can be taken for one.
 * Trees are never changed once made, which lets checkpoints share them.
 */
export type Tree = string | number | boolean | null | Branch;

/** A tag, then the content that {@link Tag} describes. */
export type Branch = readonly Tree[];

/** Part of the storage format: a tag's number never changes. Negative tags and those from 90 are the storage layer's. */
export const Tag = {
  /** Key, value, key, value... */
  object: 0,
  /** The elements. */
  array: 1,
  undefined: 2,
  /** The name of a `ValueType`, then its data. */
  instance: 3,
  /** `"NaN"`, `"Infinity"`, `"-Infinity"` or `"-0"`. */
  number: 4,
  /** Hexadecimal digits. */
  bigint: 5,
  /** Milliseconds since 1970. */
  date: 6,
  /** Key, value, key, value... */
  map: 7,
  /** The elements. */
  set: 8,
  /** The class's name, then its bytes in base64. */
  binary: 9,
  /** Source, flags. */
  regexp: 10,
  /** The built-in class's name, name, message, stack, enumerable fields, and the cause if it has one. */
  error: 11,
  /** The whole URL. */
  url: 12,
  /** As `object`, for one without a prototype. */
  bareObject: 13,
  /** A missing element of a sparse array. */
  hole: 14,
} as const;
