import { type Item, LIMITS } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { keysOf, NOTES } from "./helpers.js";

const MIB = 1024 * 1024;

export const itemTests: Section = (test) => {
  test("put creates and replaces, delete removes, and another instance sees each", async ({ open, advance, now }) => {
    const [{ store }, other] = [await open(), await open()];
    expect(await store.get(NOTES, "k")).toBeNull();
    await store.put(NOTES, "k", { a: 1 });
    const first = await other.store.get(NOTES, "k");
    const createdAt = first?.createdAt as Date;
    const times = { createdAt, updatedAt: createdAt, expiresAt: null };
    expect(first).toStrictEqual({ namespace: NOTES, key: "k", value: { a: 1 }, version: 1, ...times });
    expect(Math.abs(createdAt.getTime() - now())).toBeLessThan(20_000);
    advance(60);
    await store.put(NOTES, "k", { b: 2 });
    const second = await other.store.get(NOTES, "k");
    expect(second).toMatchObject({ version: 2, createdAt });
    expect(second?.value).toEqual({ b: 2 });
    expect(Number(second?.updatedAt) - createdAt.getTime()).toBeGreaterThanOrEqual(3_600_000);
    await store.delete(NOTES, "k");
    await store.delete(NOTES, "k");
    expect(await other.store.get(NOTES, "k")).toBeNull();
    await store.put(NOTES, "k", null);
    expect(await other.store.get(NOTES, "k")).toMatchObject({ value: null, version: 1 });
  });

  test("labels and keys are literal and compare exactly", async ({ open }) => {
    const { store } = await open();
    const long = "k".repeat(LIMITS.nameLength - 1);
    const names = [
      ...["user_1", "userx1", "100%", "1000", "a", "A", "a ", "á", "a\u0301", "a.b", "a:b", "*", "?", "'", "\\", '"'],
      ...["\0", "a\0", "\x01", "\ud800", "\udc00", "\ufffd", "한국어", "😀", "__proto__", `${long}a`, `${long}b`],
    ];
    await Promise.all(names.flatMap((name, n) => [store.put([name], "k", { n }), store.put(["keys"], name, { n })]));
    for (const [n, name] of names.entries()) {
      expect(await store.get(["keys"], name)).toMatchObject({ key: name, value: { n }, version: 1 });
      expect(await store.search([name])).toMatchObject([{ namespace: [name], value: { n }, version: 1 }]);
    }
    expect(await store.listNamespaces()).toEqual([...names, "keys"].sort().map((name) => [name]));
    await store.put(["x", "y"], "z", { n: 1 });
    expect(await store.get(["x"], "y")).toBeNull();
    expect(await store.get(["x"], 'y","z')).toBeNull();
  });

  test("arguments are captured at the call, and results are private", async ({ open }) => {
    const { store } = await open();
    const [namespace, value] = [["n"], { list: [1] }];
    const put = store.put(namespace, "k", value);
    namespace.push("other");
    value.list.push(2);
    await put;
    const [one, two] = await Promise.all([store.get<typeof value>(["n"], "k"), store.get(["n"], "k")]);
    one?.value.list.push(3);
    one?.namespace.push("other");
    expect(two).toMatchObject({ namespace: ["n"], value: { list: [1] } });
    const filter = { list: [1] };
    const search = keysOf(store, { filter });
    filter.list.pop();
    expect(await search).toEqual(["k"]);
  });

  test("concurrent puts all count, and a bad one fails only its caller", async ({ open }) => {
    const instances = [await open(), await open()];
    const puts = instances.flatMap(({ store }) => range(60).map((n) => store.put(NOTES, `k${n % 20}`, { n })));
    const { store } = await open();
    const bad = expectError(store.put(NOTES, "k0", { f: () => 1 }), "unsupported_value");
    await Promise.all([...puts, bad]);
    const items = await store.search(NOTES, { limit: 100 });
    expect(items.map(({ version }) => version)).toEqual(range(20).map(() => 6));
  });

  test("puts that share a commit each keep their own options", async ({ open }) => {
    const { store } = await open();
    const minutes = [10, 10, 10, 20, null];
    await Promise.all(minutes.map((ttl, n) => store.put(NOTES, `ttl ${n}`, { n }, { ttl })));
    const sizes = [1, 1, 1, 70_000];
    await Promise.all(sizes.map((size, n) => store.put(NOTES, `size ${n}`, "x".repeat(size))));
    for (const [n, ttl] of minutes.entries()) {
      const { expiresAt, updatedAt } = (await store.get(NOTES, `ttl ${n}`)) as Item;
      expect(expiresAt && Math.floor((Number(expiresAt) - Number(updatedAt)) / 60_000)).toBe(ttl);
    }
    for (const [n, size] of sizes.entries()) expect((await store.get(NOTES, `size ${n}`))?.value).toHaveLength(size);
  });

  test("a large value is split without damage, and leaves nothing behind when replaced", async ({ open }) => {
    const { store } = await open();
    // One of the two has a surrogate pair across every even offset.
    for (const text of ["😀".repeat(0.6 * MIB), `x${"😀".repeat(0.6 * MIB)}`, "small", "y".repeat(70_000)]) {
      await store.put(NOTES, "k", { text, size: text.length });
      expect((await store.get(NOTES, "k"))?.value.text === text).toBe(true);
      const found = await store.search(NOTES, { filter: { size: text.length } });
      expect(found.map(({ value }) => value.text === text)).toEqual([true]);
    }
  });

  test("a read never mixes two versions of a large value", async ({ open }) => {
    const [writer, rival, { store }] = [await open(), await open(), await open()];
    await store.put(NOTES, "k", "a".repeat(1.1 * MIB));
    let writing = true;
    const writes = [writer, rival].map(async (keep, index) => {
      for (const round of range(4)) {
        if (round === 2) await keep.store.delete(NOTES, "k");
        await keep.store.put(NOTES, "k", String(4 * index + round).repeat((1.1 + index) * MIB));
      }
    });
    const written = Promise.all(writes).finally(() => {
      writing = false;
    });
    for (let last = false; !last; ) {
      last = !writing;
      const text = (await store.get<string>(NOTES, "k"))?.value ?? "";
      expect(text.replaceAll(text.charAt(0), "")).toHaveLength(0);
    }
    await written;
  });

  test("bad addresses and options are refused, and nothing is stored", async ({ open }) => {
    const { store } = await open();
    const anything = (value: unknown) => value as never;
    for (const call of [
      ...[[], [""], [1], "users", undefined, new Array(2)].map((bad) => () => store.put(anything(bad), "k", {})),
      ...["", 1, undefined].map((bad) => () => store.get(NOTES, anything(bad))),
      ...[0, -1, Number.NaN, "5"].map((ttl) => () => store.put(NOTES, "k", {}, anything({ ttl }))),
      ...[{ TTL: 5 }, { index: true }, { index: ["a..b"] }, { ifVersion: "1" }, null].map(
        (options) => () => store.put(NOTES, "k", {}, anything(options)),
      ),
      ...[{ limit: -1 }, { offset: 0.5 }, { mode: "fuzzy" }, { query: 1 }, { filters: {} }, { refreshTtl: 1 }].map(
        (options) => () => store.search(NOTES, anything(options)),
      ),
      () => store.listNamespaces({ maxDepth: 0 }),
      () => store.update(NOTES, "k", anything({})),
    ]) {
      await expectError(call, "invalid_input");
    }
    await expectError(store.put(NOTES, "k".repeat(LIMITS.nameLength + 1), {}), "too_large");
    await expectError(store.put(range(LIMITS.labels + 1).map(String), "k", {}), "too_large");
    expect(await store.search([])).toEqual([]);
  });
};
