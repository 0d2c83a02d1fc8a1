import type { Config, OpenOptions } from "@threadkeep/core";
import { expect } from "vitest";
import { expectExpiry } from "../harness/assertions.js";
import { MINUTE, type Section } from "../harness/fixture.js";
import { animalIndex, keysOf, NOTES, putAll } from "./helpers.js";

const withTtl = (ttl: NonNullable<Config["store"]>["ttl"]): OpenOptions => ({ config: { store: { ttl } } });
const PEEK = { refreshTtl: false };

export const itemTtlTests: Section = (test) => {
  test("an expired item is hidden from every read, and none revives it", async ({ open, advance }) => {
    const { store } = await open(animalIndex().options);
    await store.put(NOTES, "k", { text: "cat" }, { ttl: 100 });
    advance(99.5);
    expect(await store.get(NOTES, "k", PEEK)).not.toBeNull();
    advance(1.51);
    expect(await store.get(NOTES, "k")).toBeNull();
    expect(await store.search([])).toEqual([]);
    for (const mode of ["text", "vector", "hybrid"] as const) {
      expect(await store.search([], { query: "cat", mode })).toEqual([]);
    }
    expect(await store.listNamespaces()).toEqual([]);
    expect(await store.get(NOTES, "k")).toBeNull();
    expect(await store.deleteNamespace(NOTES)).toBe(0);
  });

  test("a read refreshes with the item's own TTL, and changes nothing else", async ({ open, advance, now }) => {
    const { store } = await open(withTtl({ default_ttl: 60 }));
    await store.put(NOTES, "default", {});
    await store.put(NOTES, "long", {}, { ttl: 6000 });
    await store.put(NOTES, "never", {}, { ttl: null });
    const before = await store.search(NOTES);
    advance(30);
    const after = await Promise.all(before.map(({ key }) => store.get(NOTES, key)));
    expect(after[0]?.expiresAt).toBeNull();
    expectExpiry(after[1]?.expiresAt, now(), 6000);
    expectExpiry(after[2]?.expiresAt, now(), 60);
    expect(after).toEqual(before.map((item, index) => ({ ...item, expiresAt: after[index]?.expiresAt })));
    expect(await store.search(NOTES, PEEK)).toEqual(after);
  });

  test("reads that come closer together than the slack never let an item expire early", async ({
    open,
    advance,
    now,
  }) => {
    const { store } = await open();
    await store.put(NOTES, "k", {}, { ttl: 100 });
    for (let read = 0; read < 6; read++) {
      advance(0.4);
      const readAt = now();
      await store.get(NOTES, "k");
      expect(Number((await store.get(NOTES, "k", PEEK))?.expiresAt)).toBeGreaterThan(readAt + 100 * MINUTE - 1000);
    }
  });

  test("refresh_on_read sets the default, and refreshTtl overrides it", async ({ open, advance }) => {
    const [{ store }, refreshing] = [await open(withTtl({ default_ttl: 10, refresh_on_read: false })), await open()];
    await putAll(store, { plain: {}, asked: {}, declined: {}, searched: { n: 1 } });
    advance(6);
    await store.get(NOTES, "plain");
    await store.search(NOTES);
    await store.get(NOTES, "asked", { refreshTtl: true });
    await store.search(NOTES, { filter: { n: 1 }, refreshTtl: true });
    await refreshing.store.get(NOTES, "declined", PEEK);
    advance(6);
    expect(await keysOf(store)).toEqual(["searched", "asked"]);
  });

  for (const mode of [undefined, "text", "vector", "hybrid"] as const) {
    test(`a ${mode ?? "plain"} search refreshes only what it returns`, async ({ open, advance, now }) => {
      const { store } = await open(animalIndex().options);
      for (const key of ["a", "b", "c"]) await store.put(NOTES, key, { text: "cat" }, { ttl: 10 });
      advance(6);
      const [found] = await store.search(NOTES, { limit: 1, offset: 1, ...(mode && { mode, query: "cat" }) });
      expectExpiry(found?.expiresAt, now(), 10);
      advance(6);
      expect(await keysOf(store)).toEqual(["b"]);
    });
  }

  test("a write without ttl keeps a live item's TTL, whatever the writer's policy", async ({ open, advance, now }) => {
    const [plain, { store }] = [await open(), await open(withTtl({ default_ttl: 60 }))];
    await plain.store.put(NOTES, "none", {});
    for (const ttl of [10, 200]) await plain.store.put(NOTES, `own ${ttl}`, {}, { ttl });
    await store.put(NOTES, "never", {}, { ttl: null });
    const expiry = async (key: string) => (await store.get(NOTES, key, PEEK))?.expiresAt;
    for (const write of [
      (key: string) => store.put(NOTES, key, {}),
      (key: string) => store.update(NOTES, key, () => ({})),
    ]) {
      advance(6);
      await Promise.all(["none", "own 10", "own 200", "never"].map<unknown>(write));
      expect([await expiry("none"), await expiry("never")]).toEqual([null, null]);
      for (const ttl of [10, 200]) expectExpiry(await expiry(`own ${ttl}`), now(), ttl);
    }
    await store.put(NOTES, "own 10", {}, { ttl: null });
    await store.update(NOTES, "never", () => ({}), { ttl: 0.5 });
    expect(await expiry("own 10")).toBeNull();
    expectExpiry(await expiry("never"), now(), 0.5);
  });

  test("a put over an expired item makes a new one, under the writer's policy", async ({ open, advance, now }) => {
    const { store } = await open(withTtl({ default_ttl: 60 }));
    for (const n of [1, 2]) await store.put(NOTES, "k", { n }, { ttl: 5 });
    advance(6);
    await store.put(NOTES, "k", { n: 3 });
    advance(30);
    const item = await store.get(NOTES, "k");
    expect(item).toMatchObject({ value: { n: 3 }, version: 1, createdAt: item?.updatedAt });
    expectExpiry(item?.expiresAt, now(), 60);
  });

  test("the most specific namespace rule gives a new item its TTL, and so does applyTtl", async ({ open, now }) => {
    const expected: [string[], number | null][] = [
      [["other"], 60],
      [["users"], 30],
      [["users", "bob", "notes"], 30],
      [["users", "bob", "preferences"], null],
      [["users", "bob", "preferences", "ui"], null],
      [["users", "guest", "preferences"], 5],
    ];
    const namespaces = [
      { prefix: ["users"], default_ttl: 30 },
      { prefix: ["users", "*", "preferences"], default_ttl: null },
      { prefix: ["users", "guest", "preferences"], default_ttl: 5 },
    ];
    const [plain, keep] = [await open(), await open(withTtl({ default_ttl: 60, namespaces }))];
    for (const [namespace] of expected) await plain.store.put(namespace, "old", {});
    for (const [namespace] of expected) await keep.store.put(namespace, "new", {});
    expect(await keep.applyTtl({ dryRun: true })).toMatchObject({ items: 4 });
    expect(await keep.applyTtl()).toMatchObject({ items: 4 });
    for (const [namespace, minutes] of expected) {
      for (const key of ["old", "new"]) {
        const item = await keep.store.get(namespace, key, PEEK);
        if (minutes === null) expect(item?.expiresAt).toBeNull();
        else expectExpiry(item?.expiresAt, now(), minutes);
      }
    }
  });
};
