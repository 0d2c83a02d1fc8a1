import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { animalIndex, keysOf, NOTES, putAll } from "./helpers.js";

export const reindexTests: Section = (test) => {
  test("changed dims or fields are detected, and reindex catches up", async ({ open, advance }) => {
    const first = await open(animalIndex(["title"]).options);
    await first.store.put(NOTES, "a", { title: "cat", body: "horse", large: "x".repeat(100_000) }, { ttl: 60 });
    await first.store.put(NOTES, "own", { note: "bird" }, { index: ["note"] });
    await first.store.put(NOTES, "off", { title: "cat" }, { index: false });
    const before = await first.store.search(NOTES);
    advance(5);
    const best = { limit: 1, refreshTtl: false };
    for (const [fields, dims, outdated, query] of [
      [["title"], 5, 2, "cat"],
      [["body"], 5, 1, "horse"],
    ] as const) {
      const { store } = await open(animalIndex([...fields], dims).options);
      const error = await expectError(store.search(NOTES, { query, ...best }), "schema_mismatch");
      expect(error.message).toContain("reindex");
      expect(await store.reindex()).toBe(outdated);
      expect(await store.reindex()).toBe(0);
      expect(await store.search(NOTES, { query, ...best })).toMatchObject([{ key: "a", score: 1 }]);
      expect(await store.search(NOTES, { query: "bird", ...best })).toMatchObject([{ key: "own", score: 1 }]);
      expect(await store.search(NOTES, { refreshTtl: false })).toEqual(before);
    }
  });

  test("reindex embeds what was stored without an index, in bounded calls and within its scope", async ({ open }) => {
    const plain = await open();
    await putAll(plain.store, { ...range(300).map((n) => `dog ${n}`), last: "cat" });
    await plain.store.put(["users", "bob"], "bob's", "cat");
    const { options, calls } = animalIndex();
    const keep = await open(options);
    expect(await keep.scope({ owner: "alice" }).store.reindex()).toBe(0);
    expect(await keep.scope({ namespace: ["users", "alice"] }).store.reindex()).toBe(301);
    expect(calls.flat()).toHaveLength(301);
    expect(calls.length).toBeGreaterThan(1);
    expect(calls.length).toBeLessThan(10);
    expect(await keysOf(keep.store, { query: "cat", limit: 2 })).toEqual(["last", "299"]);
  });

  test("reindex never gives an item the vector of a value that was replaced meanwhile", async ({ open }) => {
    const { options } = animalIndex();
    const [plain, other] = [await open(), await open(options)];
    await plain.store.put(NOTES, "k", "cat");
    const embed = async () => {
      await other.store.put(NOTES, "k", "dog");
      return [[1, 0, 0, 0]];
    };
    expect(await (await open({ ...options, embed })).store.reindex()).toBe(0);
    expect(await other.store.search(NOTES, { query: "dog" })).toMatchObject([{ value: "dog", score: 1 }]);
  });
};
