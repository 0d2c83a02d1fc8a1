import type { Namespace } from "@threadkeep/core";
import { checkName, checkNamespace } from "@threadkeep/core/internal";
import { keyOfText, quickHash } from "../keys.js";

/** Where an item is. */
export interface Address {
  readonly namespace: string[];
  readonly key: string;
  /** The `address` column. */
  readonly text: string;
  /** The `item` column. */
  readonly id: Buffer;
}

/** The paths under a prefix: from `from`, up to but without `to`. */
export interface PathRange {
  readonly from: Buffer;
  readonly to: Buffer;
}

/** Leaves room in a `sortKey` for the byte that makes a bound. */
const MAX_PATH_BYTES = 1000;
const END_OF_LABEL = 0;
/** Comes before the code units 0 and 1, which are then written one higher. */
const ESCAPE = 1;
const BELOW_ALL = Buffer.of(0);
const ABOVE_ALL = Buffer.of(0xff);
const scratch = Buffer.alloc(MAX_PATH_BYTES + 4);

/** Checks a namespace and a key. */
export function addressOf(namespace: unknown, key: unknown): Address {
  const labels = checkNamespace(namespace, "A namespace");
  const text = JSON.stringify([...labels, checkName(key, "A key")]);
  return { namespace: labels, key: key as string, text, id: itemId(labels, text) };
}

/**
 * The `item` column: a hash of the namespace, which keeps its rows together on disk, then one of the address.
 * One item in 256 starts with zeros instead, so that the first rows by id are a fair sample of the table.
 */
export function itemId(namespace: Namespace, address: string): Buffer {
  const id = keyOfText(address, 4);
  let hash = 0;
  for (const label of namespace) hash = quickHash(label, hash);
  id.writeInt32BE(id[4] === 0 ? 0 : hash | 0x80000000);
  return id;
}

/** The `path` column: each UTF-16 code unit as UTF-8 would write it, which keeps order and lone surrogates. */
export function pathOf(namespace: Namespace): Buffer {
  let length = 0;
  for (const label of namespace) {
    for (let index = 0; index < label.length && length < MAX_PATH_BYTES; index++) {
      const unit = label.charCodeAt(index);
      if (unit <= ESCAPE) {
        scratch[length++] = ESCAPE;
        scratch[length++] = unit + 1;
      } else if (unit < 0x80) {
        scratch[length++] = unit;
      } else {
        scratch[length++] = unit < 0x800 ? 0xc0 | (unit >> 6) : 0xe0 | (unit >> 12);
        if (unit >= 0x800) scratch[length++] = 0x80 | ((unit >> 6) & 0x3f);
        scratch[length++] = 0x80 | (unit & 0x3f);
      }
    }
    if (length >= MAX_PATH_BYTES) break;
    scratch[length++] = END_OF_LABEL;
  }
  return Buffer.from(scratch.subarray(0, Math.min(length, MAX_PATH_BYTES)));
}

/** Whether a path may have been cut, so that only an item's address tells its namespace. */
export function isCut(path: Buffer): boolean {
  return path.length === MAX_PATH_BYTES;
}

/** The namespace of a path that was not cut. */
export function namespaceAt(path: Buffer): string[] {
  const labels: string[] = [];
  let label = "";
  let at = 0;
  const next = () => path[at++] ?? 0;
  while (at < path.length) {
    let unit = next();
    if (unit === END_OF_LABEL) {
      labels.push(label);
      label = "";
      continue;
    }
    if (unit === ESCAPE) unit = next() - 1;
    else if (unit >= 0xe0) unit = ((unit & 0x0f) << 12) | ((next() & 0x3f) << 6) | (next() & 0x3f);
    else if (unit >= 0xc0) unit = ((unit & 0x1f) << 6) | (next() & 0x3f);
    label += String.fromCharCode(unit);
  }
  return labels;
}

/** Holds every item under a prefix and, only if its path is cut, maybe others. */
export function rangeUnder(prefix: Namespace): PathRange {
  const path = pathOf(prefix);
  return { from: path.length > 0 ? path : BELOW_ALL, to: Buffer.concat([path, ABOVE_ALL]) };
}

/** The least bound above a path. */
export function pathAfter(path: Buffer): Buffer {
  return Buffer.concat([path, BELOW_ALL]);
}
