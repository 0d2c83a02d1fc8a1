import type { Filter, Operation } from "@threadkeep/core";
import { expect } from "vitest";
import { range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { keysOf, NOTES, pagedKeys } from "./helpers.js";

export const newestFirstTests: Section = (test) => {
  test("results come newest first, ten at a time, without a score", async ({ open }) => {
    const { store } = await open();
    for (const n of [...range(15), 3]) await store.put(["users", `u${n % 4}`], `k${n}`, { n });
    const expected = [3, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 2, 1, 0].map((n) => `k${n}`);
    expect(await keysOf(store)).toEqual(expected.slice(0, 10));
    expect(await pagedKeys(store, { limit: 4 }, ["users"])).toEqual(expected);
    expect(await keysOf(store, { limit: 0 })).toEqual([]);
    expect(await keysOf(store, { query: " ", limit: Number.MAX_SAFE_INTEGER, offset: 1 })).toEqual(expected.slice(1));
    expect((await store.search([]))[0]).not.toHaveProperty("score");
  });

  test("items written at once by two instances page in one stable order", async ({ open }) => {
    const [one, two] = [await open(), await open()];
    await Promise.all(range(60).map((n) => (n % 2 ? one : two).store.put(NOTES, `k${n}`, { n })));
    const all = await keysOf(one.store, { limit: 100 });
    expect(new Set(all).size).toBe(60);
    expect(await pagedKeys(two.store, { limit: 7 })).toEqual(all);
    expect(await pagedKeys(two.store, { limit: 7, filter: { n: { $ne: -1 } } })).toEqual(all);
  });

  test("prefixes of every size and share page alike, with rare and common filters", async ({ open }) => {
    const { store } = await open();
    const namespaceOf = (n: number) => {
      if (n < 1100) return ["flat"];
      return n < 2200 ? ["minor", `u${n % 7}`] : ["major", `u${n % 100}`];
    };
    const all = range(16_000).map((n) => ({ n, namespace: namespaceOf(n), kind: n % 500 === 0 ? "rare" : "common" }));
    await store.batch(
      all.map(({ namespace, ...value }): Operation => ({ type: "put", namespace, key: String(value.n), value })),
    );
    const filters: [Filter | undefined, (value: { n: number; kind: string }) => boolean][] = [
      [undefined, () => true],
      [{ kind: "rare" }, ({ kind }) => kind === "rare"],
      [{ kind: { $ne: "common" } }, ({ kind }) => kind !== "common"],
      [{ n: { $gt: 1090, $lte: 1110 } }, ({ n }) => n > 1090 && n <= 1110],
    ];
    for (const prefix of [[], ["flat"], ["minor"], ["major", "u0"]]) {
      const under = all.filter(({ namespace }) => prefix.every((label, at) => namespace[at] === label)).reverse();
      for (const [filter, matches] of filters) {
        const expected = under.filter(matches).map(({ n }) => String(n));
        for (const offset of prefix.length > 0 ? [0, 1, 1050] : [1]) {
          expect(await keysOf(store, { filter, offset }, prefix)).toEqual(expected.slice(offset, offset + 10));
        }
      }
    }
  });
};
