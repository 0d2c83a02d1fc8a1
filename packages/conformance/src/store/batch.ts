import type { Operation } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, expectExpiry, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { keysOf, NOTES } from "./helpers.js";

const put = (key: string, value: unknown, options = {}) =>
  ({ type: "put", namespace: NOTES, key, value, ...options }) as const;
const get = (key: string) => ({ type: "get", namespace: NOTES, key }) as const;
const remove = (key: string) => ({ type: "delete", namespace: NOTES, key }) as const;

export const batchTests: Section = (test) => {
  test("operations run in order, and reads see the writes before them and none after", async ({ open }) => {
    const { store } = await open();
    expect(await store.batch([])).toEqual([]);
    const large = "x".repeat(100_000);
    expect(
      await store.batch([
        get("a"),
        put("a", { n: 1 }),
        put("a", { n: 2, large }, { ifVersion: 1 }),
        put("b", { text: "hello" }, { ifVersion: null }),
        get("a"),
        { type: "search", prefix: [], filter: { n: 2 } },
        { type: "search", prefix: NOTES, query: "hello" },
        { type: "listNamespaces", maxDepth: 1 },
        remove("a"),
        get("a"),
        put("a", { n: 3 }),
      ]),
    ).toMatchObject([
      ...[null, undefined, undefined, undefined],
      { value: { n: 2, large }, version: 2 },
      [{ key: "a" }],
      [{ key: "b" }],
      [["users"]],
      ...[undefined, null, undefined],
    ]);
    expect(await store.batch([get("a"), get("c")])).toMatchObject([{ value: { n: 3 }, version: 1 }, null]);
  });

  test("writes alone also keep their order", async ({ open }) => {
    const { store } = await open();
    await store.batch([put("a", 1), put("b", 1), remove("a"), put("b", 2), put("c", 1), remove("c"), put("a", 2)]);
    expect(await store.search([])).toMatchObject([
      { key: "a", value: 2, version: 1 },
      { key: "b", value: 2, version: 2 },
    ]);
  });

  test("one failing operation undoes the whole batch", async ({ open }) => {
    const { store } = await open();
    await store.batch([put("a", 1), put("b", 1)]);
    for (const reads of [[], [get("a")]]) {
      const before = [put("a", 2), remove("b"), put("c", 2), ...reads];
      await expectError(store.batch([...before, put("a", 3, { ifVersion: 1 })]), "conflict");
      await expectError(store.batch([...before, put("c", 3, { ifVersion: null })]), "conflict");
      await expectError(store.batch([...before, put("d", Symbol("s"))]), "unsupported_value");
      for (const bad of [{ type: "drop" }, null, { ...get("a"), type: "put" }, { ...remove("a"), ifVersion: 1 }]) {
        await expectError(store.batch([...before, bad as Operation]), "invalid_input");
      }
    }
    expect(await store.search([])).toMatchObject([
      { key: "b", value: 1, version: 1 },
      { key: "a", value: 1, version: 1 },
    ]);
  });

  test("batches that write the same items in opposite orders both commit, whole", async ({ open }) => {
    const [one, two] = [await open(), await open()];
    const keys = range(200).map(String);
    await Promise.all([
      one.store.batch(keys.map((key) => put(key, "one"))),
      two.store.batch(keys.toReversed().map((key) => put(key, "two"))),
    ]);
    const items = await one.store.search(NOTES, { limit: 1000 });
    expect(items).toHaveLength(200);
    expect(new Set(items.map(({ value, version }) => `${value} ${version}`)).size).toBe(1);
  });

  test("reads among writes refresh what they return", async ({ open, advance, now }) => {
    const { store } = await open();
    await store.batch(["got", "found", "unread"].map((key) => put(key, { key }, { ttl: 10 })));
    advance(6);
    const [, got] = await store.batch([remove("x"), get("got"), { type: "search", prefix: [], query: "found" }]);
    expectExpiry(got?.expiresAt, now(), 10);
    advance(6);
    expect(await keysOf(store)).toEqual(["found", "got"]);
  });
};
