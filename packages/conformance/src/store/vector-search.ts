import type { Embedder, OpenOptions } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { animalIndex, keysOf, NOTES, pagedKeys, putAll } from "./helpers.js";

const indexed = (dims: number, embed: Embedder): OpenOptions => ({ config: { store: { index: { dims } } }, embed });

/** An arbitrary vector that depends only on a number. */
function vectorOf(seed: number, dims: number): number[] {
  return range(dims).map((index) => (Math.sin(seed * 12.9898 + index * 78.233) * 43758.5453) % 1);
}

function cosine(left: number[], right: number[]): number {
  const product = left.reduce((sum, number, index) => sum + number * (right[index] ?? 0), 0);
  return product / (Math.hypot(...left) * Math.hypot(...right));
}

export const vectorSearchTests: Section = (test) => {
  test("an item scores the cosine of its best vector, and comes once", async ({ open }) => {
    const { store } = await open(animalIndex(["notes[*]"]).options);
    await putAll(store, {
      exact: { notes: ["dog", "a cat", "cat and dog"] },
      half: { notes: ["cat dog"], large: "x".repeat(100_000) },
      zeros: { notes: ["nothing"] },
      far: { notes: ["fish"] },
      unreached: { other: "cat" },
    });
    await store.put(["users", "bob"], "bob's", { notes: ["cat"] });
    const found = await store.search(NOTES, { query: "kitten" });
    expect(found.map(({ key }) => key)).toEqual(["exact", "half", "far", "zeros"]);
    expect(found.map(({ score }) => score)).toEqual([1, Math.SQRT1_2, 0, 0].map((score) => expect.closeTo(score, 5)));
    expect((await store.search(NOTES, { query: "?" })).map(({ score }) => score)).toEqual([0, 0, 0, 0]);
  });

  test("fields follow LangGraph's path grammar", async ({ open }) => {
    const { options, calls } = animalIndex();
    const { store } = await open(options);
    const value = { a: { b: "ab", n: 1 }, l: [{ x: "x0" }, { x: "x1" }], t: "t", none: null, empty: "" };
    const expected = {
      $: [JSON.stringify(value, null, 2)],
      "a.b": ["ab"],
      "l[*].x": ["x0", "x1"],
      "l[-1].x": ["x1"],
      "l[0]": [JSON.stringify({ x: "x0" }, null, 2)],
      "a.*": ["ab", "1"],
      "{t, a.b}": ["t", "ab"],
      "l[*].{x}": ["x0", "x1"],
      "{none,empty,missing,constructor,l[2]}": [],
    };
    for (const [path, texts] of Object.entries(expected)) {
      await store.put(NOTES, "k", value, { index: [path] });
      expect(calls.splice(0).flat(), path).toEqual(texts);
    }
    await store.put(NOTES, "k", value);
    expect(calls).toEqual([expected.$]);
    await expectError(open(animalIndex(["l[*"]).options), "invalid_config");
  });

  test("an overwrite leaves no old vector, and index: false never reaches the embedder", async ({ open }) => {
    const { options, calls } = animalIndex(["text"]);
    const [{ store }, plain] = [await open(options), await open()];
    await putAll(store, Object.fromEntries(["off", "dog", "plain", "gone"].map((key) => [key, { text: "cat" }])));
    await store.put(NOTES, "off", { text: "secret" }, { index: false });
    await store.update(NOTES, "off", () => ({ text: "secret cat" }));
    await store.update(NOTES, "dog", () => ({ text: "dog" }));
    await plain.store.put(NOTES, "plain", { text: "fish" });
    await store.delete(NOTES, "gone");
    expect(await store.search(NOTES, { query: "cat" })).toMatchObject([{ key: "dog", score: 0 }]);
    expect(await keysOf(store, { query: "secret", mode: "text" })).toEqual(["off"]);
    expect(await store.reindex()).toBe(1);
    expect(calls.flat()).toEqual(["cat", "dog", "cat", "fish"]);
  });

  for (const [memory, cacheBytes] of Object.entries({ ample: undefined, tight: 40_000, none: 0 })) {
    test(`a repeated search sees what another instance has changed, with ${memory} memory`, async ({ open }) => {
      const { options } = animalIndex(["notes[*]"]);
      const [{ store }, other] = [await open({ ...options, cacheBytes }), await open(options)];
      const expectCats = async (...keys: string[]) => {
        for (const mode of ["vector", "hybrid", "vector"] as const) {
          const found = await store.search(NOTES, { query: "kitten note", mode, limit: 100 });
          const cats = found.filter(({ score = 0 }) => score > 0.49).map(({ key }) => key);
          expect(cats.sort(), mode).toEqual(keys);
        }
      };
      const write = (key: string, ...notes: string[]) => other.store.put(NOTES, key, { notes, text: "note" });
      await Promise.all([write("a", "cat"), write("b", "dog"), write("c", "dog", "cat"), write("d", "cat")]);
      await expectCats("a", "c", "d");
      await Promise.all([write("a", "dog"), write("b", "fish", "cat"), write("c", "dog", "fish"), write("e", "cat")]);
      await expectCats("b", "d", "e");
      // The same address and version as before.
      await other.store.delete(NOTES, "d");
      await write("d", "dog");
      await Promise.all(range(20).map((n) => write(`dog ${n}`, "dog")));
      await expectCats("b", "e");
      await (await open(animalIndex(["text"]).options)).store.reindex();
      await expectError(store.search(NOTES, { query: "kitten" }), "schema_mismatch");
      const swapped = (texts: string[]) =>
        texts.map((text) => (text === "cat" ? "dog" : text === "fish" ? "cat" : text));
      const embed = (texts: string[]) => (options.embed as (texts: string[]) => Promise<number[][]>)(swapped(texts));
      await (await open({ ...options, embed })).store.reindex();
      await expectCats("b", "c");
    });
  }

  test("a batch calls the embedder once, outside any transaction", async ({ open }) => {
    const { options, calls } = animalIndex(["text"]);
    const other = await open();
    const embed = async (texts: string[]) => {
      await other.store.put(NOTES, "a", { text: "written meanwhile" });
      return (options.embed as (texts: string[]) => Promise<number[][]>)(texts);
    };
    const { store } = await open({ ...options, embed });
    const [, , , found] = await store.batch([
      { type: "put", namespace: NOTES, key: "a", value: { text: "cat" } },
      { type: "put", namespace: NOTES, key: "b", value: { text: "dog" } },
      { type: "put", namespace: NOTES, key: "c", value: { text: "dog" } },
      { type: "search", prefix: NOTES, query: "kitten", limit: 1 },
    ]);
    expect(found).toMatchObject([{ key: "a", version: 2 }]);
    expect(calls).toEqual([["cat", "dog", "kitten"]]);
  });

  test("an embedder object embeds queries with embedQuery", async ({ open }) => {
    const embedder = {
      axis: [1, 0],
      async embedDocuments(texts: string[]) {
        return texts.map(() => this.axis);
      },
      embedQuery: async () => [-2, 0],
    };
    const { store } = await open(indexed(2, embedder));
    await store.put(NOTES, "k", "text");
    expect(await store.search(NOTES, { query: "text" })).toMatchObject([{ score: expect.closeTo(-1, 5) }]);
  });

  test("an embedder that fails or answers wrongly stores nothing", async ({ open }) => {
    let answer: () => unknown = () => [[1, 0]];
    const { store } = await open(indexed(2, async () => answer() as number[][]));
    await store.put(NOTES, "k", "first");
    for (const wrong of [[[1]], [[1, 2, 3]], [], [[1, Number.NaN]], [[1, "2"]], [null], undefined]) {
      answer = () => wrong;
      await expectError(store.put(NOTES, "k", "second"), "invalid_config");
      await expectError(store.search(NOTES, { query: "q" }), "invalid_config");
    }
    const cause = new Error("Cannot embed: second");
    answer = () => Promise.reject(cause);
    const error = await expectError(putAll(store, { other: "second" }), "unavailable");
    expect(error.cause).toBe(cause);
    expect(error.message).not.toContain("second");
    answer = () => [[1, 0]];
    expect(await store.search(NOTES, { query: "q" })).toMatchObject([{ value: "first", version: 1, score: 1 }]);
  });

  for (const dims of [1, 3072, 4096]) {
    test(`${dims} dimensions work`, async ({ open }) => {
      const { store } = await open(indexed(dims, async (texts) => texts.map((text) => vectorOf(Number(text), dims))));
      await putAll(store, { a: 1, b: 2 });
      const scores = Object.fromEntries((await store.search([], { query: "2" })).map(({ key, score }) => [key, score]));
      const apart = cosine(vectorOf(1, dims), vectorOf(2, dims));
      expect(scores).toEqual({ a: expect.closeTo(apart, 4), b: expect.closeTo(1, 4) });
    });
  }

  test("results are exact, also page by page and under filters that keep one in a hundred", async ({ open }) => {
    const embed = async (texts: string[]) => texts.map((text) => vectorOf(Number(text), 8));
    const { store } = await open({ config: { store: { index: { dims: 8, fields: ["n"] } } }, embed });
    await putAll(store, { ...range(1500).map((n) => ({ n, rare: n % 100 === 0 })) });
    const scores = range(1500).map((n) => cosine(vectorOf(n, 8), vectorOf(-1, 8)));
    const nearest = range(1500).sort((left, right) => (scores[right] ?? 0) - (scores[left] ?? 0));
    expect(await keysOf(store, { query: "-1", offset: 5 })).toEqual(nearest.slice(5, 15).map(String));
    const rare = nearest.filter((n) => n % 100 === 0).map(String);
    for (const filter of [{ rare: true }, { rare: { $ne: false } }]) {
      expect(await pagedKeys(store, { query: "-1", filter })).toEqual(rare);
    }
  });

  test("a search that races with overwrites returns a full page, each item with its own score", async ({ open }) => {
    const embed = async (texts: string[]) => texts.map((text) => vectorOf(Number(text), 8));
    const options = { config: { store: { index: { dims: 8, fields: ["n[*]"] } } }, embed };
    const [reader, writer] = [await open(options), await open(options)];
    const rewrite = (round: number) =>
      putAll(writer.store, { ...range(30).map((key) => ({ n: key % 2 ? [round + key] : [round + key, round] })) });
    await rewrite(0);
    for (const round of range(20)) {
      const searches = range(4).map(() => reader.store.search<{ n: number[] }>(NOTES, { query: "-1" }));
      const [, ...pages] = await Promise.all([rewrite(round + 1), ...searches]);
      for (const page of pages) {
        const scores = page.map(({ value }) =>
          Math.max(...value.n.map((n) => cosine(vectorOf(n, 8), vectorOf(-1, 8)))),
        );
        expect(page).toHaveLength(10);
        expect(page.map(({ score }) => score)).toEqual(scores.map((score) => expect.closeTo(score, 5)));
      }
    }
  });

  test("hybrid puts first what both rankings like, and keeps what either finds", async ({ open }) => {
    const { store } = await open(animalIndex().options);
    await putAll(store, { both: "kitten Whiskers", meaning: "cat", ...range(30).map(() => "dog") });
    await store.put(NOTES, "words", "Whiskers, kitten of the year", { index: false });
    await store.put(NOTES, "neither", "fish", { index: false });
    const hybrid = { query: "kitten Whiskers", mode: "hybrid" } as const;
    const all = await keysOf(store, { ...hybrid, limit: 100 });
    expect(all.slice(0, 3)).toEqual(["both", "meaning", "words"]);
    expect(all).toHaveLength(33);
    expect(await pagedKeys(store, { ...hybrid, limit: 2 })).toEqual(all);
  });
};
