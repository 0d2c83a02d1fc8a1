import { hash } from "node:crypto";
import { crc32 } from "node:zlib";

const KEY_BYTES = 16;

/** 128 bits of SHA-256 over some names: short enough for every index, and exact under every collation. */
export function keyOf(...names: readonly string[]): Buffer {
  return keyOfText(JSON.stringify(names));
}

/** The same for names that are already a JSON array, after `room` bytes for the caller to fill. */
export function keyOfText(names: string, room = 0): Buffer {
  // As a buffer, each digest would have memory of its own, which takes four times as long.
  const digest = hash("sha256", names, "binary");
  const key = Buffer.allocUnsafe(room + KEY_BYTES);
  for (let at = 0; at < KEY_BYTES; at++) key[room + at] = digest.charCodeAt(at);
  return key;
}

/** The order of keys of one length. `Buffer.compare` takes several times as long for so few bytes. */
export function compareKeys(left: Buffer, right: Buffer): number {
  let at = 0;
  while (at < left.length - 1 && left[at] === right[at]) at++;
  return (left[at] as number) - (right[at] as number);
}

/** Notices a damaged row. Signed, to fit an `int` column. */
export function checksumOf(text: string, seed = 0): number {
  return crc32(text, seed >>> 0) | 0;
}

/** FNV-1a over a text and a dot, so that a path hashes alike whether it comes whole or name by name. Easily collides. */
export function quickHash(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return Math.imul(hash ^ 0x2e, 0x01000193);
}

let lastOrdinal = 0;

/** Grows with every call in this process. It only breaks ties between equal database times. */
export function nextOrdinal(): number {
  lastOrdinal = Math.max(lastOrdinal + 1, Math.floor((performance.timeOrigin + performance.now()) * 1000));
  return lastOrdinal;
}
