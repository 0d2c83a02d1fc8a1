import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { NOTES } from "./helpers.js";

type Counter = { n: number };

const increment = (value: Counter | undefined): Counter => ({ n: (value?.n ?? 0) + 1 });

export const updateTests: Section = (test) => {
  test("50 concurrent increments from five instances all count", async ({ open }) => {
    const instances = await Promise.all(range(5).map(() => open()));
    const updates = instances.flatMap(({ store }) => range(10).map(() => store.update(NOTES, "k", increment)));
    const counts = (await Promise.all(updates)).map(({ n }) => n);
    expect(counts.sort((left, right) => left - right)).toEqual(range(50).map((n) => n + 1));
    expect(await instances[0]?.store.get(NOTES, "k")).toMatchObject({ value: { n: 50 }, version: 50 });
  });

  test("update notices an item that was deleted and created again with the same version", async ({ open }) => {
    const [{ store }, other] = [await open(), await open()];
    await store.put(NOTES, "k", { n: 1 });
    const seen: unknown[] = [];
    await store.update<Counter>(NOTES, "k", async (value) => {
      if (seen.push(value) === 1) {
        await other.store.delete(NOTES, "k");
        await other.store.put(NOTES, "k", { n: 100 });
      }
      return increment(value);
    });
    expect(seen).toEqual([{ n: 1 }, { n: 100 }]);
    expect((await store.get(NOTES, "k"))?.value).toEqual({ n: 101 });
  });

  test("update starts afresh when the item expires under it", async ({ open, advance }) => {
    const { store } = await open();
    await store.put(NOTES, "k", { n: 7 }, { ttl: 1 });
    await store.update<Counter>(NOTES, "k", (value) => {
      advance(2);
      return increment(value);
    });
    expect(await store.get(NOTES, "k")).toMatchObject({ value: { n: 1 }, version: 1, expiresAt: null });
  });

  test("the function of update may use the store, even to update the same item", async ({ open }) => {
    const { store } = await open();
    let nested = false;
    const result = await store.update<Counter>(NOTES, "k", async (value) => {
      if (!nested) {
        nested = true;
        await store.update(NOTES, "k", increment);
      }
      return increment(value);
    });
    expect(result).toEqual({ n: 2 });
  });

  test("a function that throws or returns nothing changes nothing", async ({ open }) => {
    const { store } = await open();
    await store.put(NOTES, "k", { n: 1 });
    const mine = new RangeError("mine");
    await expect(store.update(NOTES, "k", () => Promise.reject(mine))).rejects.toBe(mine);
    await expectError(
      store.update<unknown>(NOTES, "k", () => {}),
      "invalid_input",
    );
    expect(await store.update(NOTES, "k", increment)).toEqual({ n: 2 });
  });

  test("ifVersion writes only over that version, and null only where no live item is", async ({ open, advance }) => {
    const { store } = await open();
    await expectError(store.put(NOTES, "k", { n: 0 }, { ifVersion: 1 }), "conflict");
    await store.put(NOTES, "k", { n: 1 }, { ifVersion: null, ttl: 5 });
    await expectError(store.put(NOTES, "k", { n: 0 }, { ifVersion: null }), "conflict");
    await expectError(store.put(NOTES, "k", { n: 0 }, { ifVersion: 2 }), "conflict");
    await store.put(NOTES, "k", { n: 2 }, { ifVersion: 1 });
    expect(await store.get(NOTES, "k")).toMatchObject({ value: { n: 2 }, version: 2 });
    advance(6);
    await expectError(store.put(NOTES, "k", { n: 0 }, { ifVersion: 2 }), "conflict");
    await store.put(NOTES, "k", { n: 3 }, { ifVersion: null });
    expect(await store.get(NOTES, "k")).toMatchObject({ value: { n: 3 }, version: 1, expiresAt: null });
  });

  test("of many puts with one ifVersion exactly one wins, and other items' puts are unharmed", async ({ open }) => {
    const instances = [await open(), await open()];
    const { store } = await open();
    for (const ifVersion of [null, 1]) {
      const bystander = instances[0]?.store.put(NOTES, "other", {}, { ifVersion });
      const puts = instances.flatMap((keep) => range(5).map(() => keep.store.put(NOTES, "k", {}, { ifVersion })));
      const outcomes = await Promise.allSettled(puts);
      await bystander;
      const codes = outcomes.map((outcome) => (outcome.status === "rejected" ? outcome.reason.code : "won"));
      expect(codes.sort()).toEqual([...range(9).map(() => "conflict"), "won"]);
    }
    expect((await store.search(NOTES)).map(({ version }) => version)).toEqual([2, 2]);
  });
};
