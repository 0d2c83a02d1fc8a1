import { LIMITS } from "@threadkeep/core";
import { capture, foldText, TextQuery, textOf } from "@threadkeep/core/internal";
import fc from "fast-check";
import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { keysOf, NOTES, pagedKeys, putAll } from "./helpers.js";

/** Pieces that folding joins, splits or lengthens, that JSON escapes, or that end a word. */
const PIECES = [
  ...[
    "a",
    "n",
    "u",
    "A",
    "N",
    "ss",
    "ß",
    "İ",
    "Σ",
    "é",
    "É",
    "\u0301",
    "¨",
    "ﬁ",
    "Ａ",
    "＂",
    "＼",
    "한",
    "ᄒ",
    "ᅡ",
    "😀",
  ],
  ...['"', "\\", "\0", "\x01", "\t", "\ud800", "\udc00", "\u2028", "\u00a0", "\u3000", " ", " ", "\n", "1", ","],
];
const awkward = (maxLength: number) => fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength });

export const textSearchTests: Section = (test) => {
  test("matches are ranked: more of the query first, whole words before parts", async ({ open }) => {
    const { store } = await open();
    await putAll(store, {
      phrase: { text: "Alice likes green tea" },
      both: { drink: "tea", colours: [{ name: "green" }] },
      word: { text: "tea, please" },
      start: { text: "the team" },
      part: { text: "steam" },
      fieldName: { tea: "coffee" },
    });
    const found = await store.search(NOTES, { query: "Green tea?" });
    expect(found.map(({ key }) => key)).toEqual(["phrase", "both", "word", "start", "part"]);
    for (const [index, { score = 0 }] of found.entries()) {
      expect(score).toBeGreaterThan(0);
      expect(score).toBeLessThan(found[index - 1]?.score ?? 1);
    }
    expect(await keysOf(store, { query: "green tea", filter: { text: { $exists: false } } })).toEqual(["both"]);
    expect(await keysOf(store, { query: "tea" }, ["users", "bob"])).toEqual([]);
  });

  test("case, width and composition make no difference, in any script", async ({ open }) => {
    const { store } = await open();
    const cases = [
      ["응답은 한국어로", "한국어", "한국어".normalize("NFD")],
      ["请用中文回答问题", "中文", "用户喜欢中文吗"],
      ["日本語で答えてください", "日本語", "答え"],
      ["カタカナ", "ｶﾀｶﾅ"],
      ["Straße", "STRASSE"],
      ["ΟΔΟΣΤΡΩΜΑ", "οδος"],
      ["İstanbul", "istanbul"],
      ["Привет", "пРИВЕТ"],
      ["cafe\u0301", "CAFÉ"],
      ["ＡＢＣ 😀", "abc", "😀"],
      [2024, "2024"],
      [new Map([["key", new Set(["in\0side"])]]), "N\0S"],
    ];
    await putAll(store, { ...cases.map(([text]) => ({ text })) });
    for (const [index, [, ...queries]] of cases.entries()) {
      for (const query of queries as string[]) expect(await keysOf(store, { query }), query).toEqual([String(index)]);
    }
  });

  test("no character of a query is an operator", async ({ open }) => {
    const { store } = await open();
    await putAll(store, {
      percent: "100% sure",
      plain: "1000 cats axb",
      under: "a_b",
      signs: "c++ -x \\ *",
      quote: "it's",
    });
    const expected = {
      "100%": ["percent"],
      "%": ["percent"],
      a_b: ["under"],
      "a.b": [],
      "c++": ["signs"],
      "*": ["signs"],
      "\\": ["signs"],
      "cat*": [],
      "cats -x": ["plain", "signs"],
      '"cats"': ["plain"],
      "'": ["quote"],
      "'); drop table --": [],
    };
    for (const [query, keys] of Object.entries(expected)) expect(await keysOf(store, { query }), query).toEqual(keys);
  });

  test("the database finds what the one scorer does, in random text", async ({ open }) => {
    const { store } = await open();
    const field = fc.oneof(awkward(12), awkward(12), fc.array(awkward(4)), fc.constantFrom(11, 1e21, -1.5e-7));
    const values = fc.sample(fc.dictionary(awkward(2), field, { maxKeys: 2 }), { seed: 7, numRuns: 150 });
    await putAll(store, { ...values });
    const texts = values.map((value) => foldText(textOf(capture(value))));
    let selective = 0;
    const agrees = fc.asyncProperty(fc.oneof(awkward(2), awkward(3), fc.constant("1E+21")), async (query) => {
      fc.pre(query.trim() !== "");
      const scorer = new TextQuery(query);
      const expected = texts.flatMap((text, index) => (scorer.score(text) > 0 ? String(index) : []));
      if (expected.length > 0 && expected.length < values.length / 4) selective++;
      expect((await keysOf(store, { query, limit: values.length })).sort()).toEqual(expected.sort());
    });
    await fc.assert(agrees, { seed: 8, numRuns: 400 });
    expect(selective).toBeGreaterThan(100);
  });

  test("all of a long value is searched, by short and long queries, and only its newest text", async ({ open }) => {
    const { store } = await open();
    await putAll(store, {
      medium: `${"hay ".repeat(20_000)}needle`,
      long: `${"hay ".repeat(300_000)}needle`,
      no: "hay",
    });
    expect(await keysOf(store, { query: "needle" })).toEqual(["medium", "long"]);
    await store.put(NOTES, "medium", `${"hay ".repeat(20_000)}"NEEDLE\\s"`);
    expect(await keysOf(store, { query: "needle\\s" })).toEqual(["medium"]);
    await store.put(NOTES, "medium", "pin");
    const words = (count: number) =>
      range(count)
        .map((n) => `w${n}`)
        .join(" ");
    expect(await keysOf(store, { query: `${words(200)} needle` })).toEqual(["long"]);
    await expectError(store.search([], { query: words(LIMITS.queryTerms + 1) }), "too_large");
  });

  test("paging through many matches is stable and complete", async ({ open }) => {
    const { store } = await open();
    for (const user of range(3)) {
      const notes = range(user === 1 ? 600 : 40).map((n) => [`${user}-${n}`, `note ${"x ".repeat(n % 5)}`]);
      await putAll(store, Object.fromEntries(notes), ["users", String(user)]);
    }
    const all = await keysOf(store, { query: "note", limit: 1000 });
    expect(new Set(all).size).toBe(680);
    expect(await pagedKeys(store, { query: "note", limit: 99 })).toEqual(all);
  });

  test("30 concurrent searches that refresh all answer", async ({ open, advance }) => {
    const { store } = await open({ config: { store: { ttl: { default_ttl: 10 } } } });
    await putAll(store, { ...range(10).map((n) => ({ text: `note ${n}` })) });
    advance(5);
    const answers = await Promise.all(range(30).map(() => store.search(NOTES, { query: "note" })));
    expect(answers.map(({ length }) => length)).toEqual(range(30).map(() => 10));
  });

  test("vector and hybrid modes are refused without an index", async ({ open }) => {
    const { store } = await open();
    await expectError(store.search([], { query: "cat", mode: "vector" }), "invalid_config");
    await expectError(store.search([], { query: "cat", mode: "hybrid" }), "invalid_config");
    await expectError(store.reindex(), "invalid_config");
  });
};
