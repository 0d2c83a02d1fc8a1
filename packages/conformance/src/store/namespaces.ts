import type { BaseStore } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { keysOf } from "./helpers.js";

const split = (paths: string) => paths.split(" ").map((path) => path.split("/"));

async function fill(store: BaseStore, namespaces: readonly string[][]): Promise<void> {
  await store.batch(namespaces.map((namespace, n) => ({ type: "put", namespace, key: String(n), value: { n } })));
}

export const namespaceTests: Section = (test) => {
  test("a prefix matches whole labels, and the empty prefix everything", async ({ open }) => {
    const { store } = await open();
    await fill(store, split("a a/b a/bc a/b/c ab a\0 a/b\0c"));
    expect(await keysOf(store, {}, ["a", "b"])).toEqual(["3", "1"]);
    expect(await keysOf(store, {}, ["a"])).toEqual(["6", "3", "2", "1", "0"]);
    expect(await keysOf(store, {}, ["*"])).toEqual([]);
    expect(await keysOf(store)).toHaveLength(7);
  });

  test("listNamespaces takes prefix, suffix, wildcards, maxDepth and paging", async ({ open }) => {
    const { store } = await open();
    const all = split("a a/b/c a/b/d a/e/c a!/c b/b/c/c");
    await fill(store, [...all.toReversed(), ...all]);
    expect(await store.listNamespaces()).toEqual(all);
    expect(await store.listNamespaces({ prefix: ["a", "b"] })).toEqual(split("a/b/c a/b/d"));
    expect(await store.listNamespaces({ prefix: ["a", "*"] })).toEqual(split("a/b/c a/b/d a/e/c"));
    expect(await store.listNamespaces({ prefix: ["*", "b"], suffix: ["c"] })).toEqual(split("a/b/c b/b/c/c"));
    expect(await store.listNamespaces({ suffix: ["b", "*"] })).toEqual(split("a/b/c a/b/d"));
    expect(await store.listNamespaces({ maxDepth: 2 })).toEqual(split("a a/b a/e a!/c b/b"));
    expect(await store.listNamespaces({ maxDepth: 1, suffix: ["d"] })).toEqual([["a"]]);
    expect(await store.listNamespaces({ maxDepth: 2, offset: 2, limit: 2 })).toEqual(split("a/e a!/c"));
    expect(await store.listNamespaces({ limit: 0 })).toEqual([]);
  });

  test("many and large namespaces are listed completely, and deleted completely", async ({ open }) => {
    const { store } = await open();
    const many = range(1200).map((n) => ["many", String(n).padStart(4, "0")]);
    await fill(store, [...range(1100).map(() => ["large"]), ["large", "below"], ...many, ["next"]]);
    expect(await store.listNamespaces({ limit: 5000 })).toEqual([["large"], ["large", "below"], ...many, ["next"]]);
    expect(await store.listNamespaces()).toHaveLength(100);
    expect(await store.listNamespaces({ maxDepth: 1 })).toEqual(split("large many next"));
    expect(await store.deleteNamespace(["large"])).toBe(1101);
    expect(await store.deleteNamespace(["many"])).toBe(1200);
    expect(await store.listNamespaces()).toEqual([["next"]]);
  });

  test("namespaces that differ only after thousands of characters stay apart", async ({ open }) => {
    const keep = await open();
    const { store } = keep;
    const long = "한".repeat(4000);
    const all = [[long], [long, "a"], [long, "a", "x"], [long, "b"], [`${long}2`], ["힣"]];
    await fill(store, all);
    expect(await store.listNamespaces()).toEqual(all);
    expect(await store.listNamespaces({ prefix: [long], maxDepth: 2, offset: 1 })).toEqual([all[1], all[3]]);
    expect(await keysOf(store, {}, [long, "a"])).toEqual(["2", "1"]);
    expect(await keysOf(store, { offset: 1, limit: 1 }, [long, "a"])).toEqual(["1"]);
    const scoped = keep.scope({ namespace: [long, "b"] }).store;
    expect(await keysOf(scoped, { query: "1 2 3 4" })).toEqual(["3"]);
    expect(await scoped.listNamespaces()).toEqual([all[3]]);
    expect(await store.deleteNamespace([long, "a"])).toBe(2);
    expect(await keysOf(store)).toEqual(["5", "4", "3", "0"]);
  });

  test("deleteNamespace removes whole labels only, and refuses an empty prefix", async ({ open }) => {
    const { store } = await open();
    await fill(store, split("u/a u/a/x u/ab u/% u/* u"));
    for (const prefix of [[], [""], undefined, ["u", undefined]]) {
      await expectError(store.deleteNamespace(prefix as never), "invalid_input");
    }
    expect(await store.deleteNamespace(["u", "%"])).toBe(1);
    expect(await store.deleteNamespace(["u", "*"])).toBe(1);
    expect(await store.deleteNamespace(["u", "a"])).toBe(2);
    expect(await store.listNamespaces()).toEqual(split("u u/ab"));
  });
};
