import assert from "node:assert/strict";
import { prose } from "./prose.js";
import type { Found } from "./stores.js";

export const ITEMS_PER_USER = 100;
export const KINDS = 10;
/** How many items in a row share a reference, a word that no other item has. */
export const ITEMS_PER_REFERENCE = 5;

/** A prime, so multiplying by it shuffles the numbers below a power of ten. */
export const SHUFFLE = 7919;

export const userNamespace = (user: number) => ["users", `user-${user}`];

/** Letters only and all of one length, so that every tokenizer sees one word, and none is part of another. */
export function reference(number: number): string {
  const letters = [...String(number).padStart(6, "0")].map((digit) => "bcdfghjkmp"[Number(digit)]);
  return `zq${letters.join("")}`;
}

/** One of `count` memories of about 250 bytes. `rank` is unique, and unrelated to the order of writing. */
export function itemAt(index: number, count: number, perUser = ITEMS_PER_USER): Found {
  return {
    namespace: [...userNamespace(Math.floor(index / perUser)), "memories"],
    key: `memory-${index}`,
    value: {
      kind: `kind-${index % KINDS}`,
      rank: (index * SHUFFLE) % count,
      text: `${prose(index, 160)}${reference(Math.floor(index / ITEMS_PER_REFERENCE))}`,
      source: { app: "chat", turn: index % 50 },
    },
  };
}

export const indexOf = ({ key }: Found) => Number(key.slice("memory-".length));

export function assertItem(actual: Found | null | undefined, expected: Found): void {
  assert.deepEqual({ namespace: actual?.namespace, key: actual?.key, value: actual?.value }, expected);
}
