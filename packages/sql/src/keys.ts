import { hash } from "node:crypto";
import { crc32 } from "node:zlib";

/** 128 bits of SHA-256 over some names: short enough for every index, and exact under every collation. */
export function keyOf(...names: readonly string[]): Buffer {
  return hash("sha256", JSON.stringify(names), "buffer").subarray(0, 16);
}

/** Notices a damaged row. Signed, to fit an `int` column. */
export function checksumOf(text: string, seed = 0): number {
  return crc32(text, seed >>> 0) | 0;
}

let lastOrdinal = 0;

/** Grows with every call in this process. It only breaks ties between equal database times. */
export function nextOrdinal(): number {
  lastOrdinal = Math.max(lastOrdinal + 1, Math.floor((performance.timeOrigin + performance.now()) * 1000));
  return lastOrdinal;
}
