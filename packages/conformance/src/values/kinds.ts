import { StoredInstance, type ValueType, type ValueTypes } from "@threadkeep/core";
import fc from "fast-check";
import { expect } from "vitest";
import { expectError, expectSame, range } from "../harness/assertions.js";
import { AWKWARD_NAMES } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";
import { PLACES } from "./places.js";

const SEED = 20_270_102;

const KINDS: Record<string, () => unknown> = {
  JSON: () => ({ z: [1, -1.5, 1e300, 5e-324, 2 ** 53], b: [true, false, null], a: { "": "", empty: {}, none: [] } }),
  undefined: () => ({ key: undefined, list: [undefined, 1], sparse: Object.assign([], { 2: "x" }) }),
  numbers: () => [Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, -0, 0, 0.1 + 0.2],
  bigints: () => [1n, 0n, -1n, 10n ** 40n],
  dates: () => [new Date(0), new Date("2026-02-03T04:05:06.789Z"), new Date(-8.64e15), "2026-02-03T04:05:06.789Z"],
  "maps and sets": () => [
    new Map<unknown, unknown>([
      [{ key: 1 }, new Set([2, "2", 1n])],
      ["list", [[1], [2]]],
      [undefined, new Map()],
    ]),
    new Set([[1], [1]]),
  ],
  binary: () => [
    Buffer.from([255, 0, 128]),
    Uint8Array.of(255, 0, 128),
    Uint8Array.of(1, 2, 3, 4).subarray(1, 3),
    Float32Array.of(1.5, Number.NaN),
    Float64Array.of(-0),
    Int16Array.of(-2),
    BigInt64Array.of(-1n),
    Uint8Array.of(7).buffer,
    Buffer.alloc(0),
  ],
  strings: () => [...AWKWARD_NAMES, "", "\\u0000", "\r\n\t\u2028", "\ufeffbom", `${"🧵".repeat(3000)}\ud83e`],
  keys: () => [
    Object.fromEntries([...AWKWARD_NAMES, "constructor", "toJSON", "then", "a.b", "$gt"].map((key) => [key, { key }])),
    JSON.parse('{ "__proto__": { "polluted": true }, "constructor": { "prototype": { "polluted": true } } }'),
    Object.assign(Object.create(null), { bare: true }),
  ],
  "data that looks like a type tag": () => [
    { lc: 1, type: "constructor", id: ["shop", "Cart"], kwargs: {} },
    { lc: 2, type: "undefined" },
    { type: "Buffer", data: [1] },
    { $type: "Date", value: 0 },
    ...range(24).map((n) => [n - 8, 1, 2]),
    "[6,0]",
  ],
};

class Money {
  constructor(readonly cents: bigint) {}
}

function moneyTypes(fromData: ValueType["fromData"]): ValueTypes {
  const type: ValueType = { name: "money", toData: (money) => (money as Money).cents, fromData };
  return {
    typeOf: (instance) => (instance instanceof Money ? type : undefined),
    named: (name) => (name === type.name ? type : undefined),
  };
}

function cycle(): unknown {
  const node = { next: {} };
  node.next = { back: node };
  return node;
}

export const valueTests: Section = (test) => {
  for (const [where, place] of Object.entries(PLACES)) {
    test(`every kind of value comes back from ${where} as it went in`, async ({ open }) => {
      const [writer, reader] = [await open(), await open()];
      for (const make of Object.values(KINDS)) {
        // The padding makes the value large enough for any storage that treats large parts differently.
        for (const wrap of [(value: unknown) => value, (value: unknown) => [noise(1, 3000), value, { value }]]) {
          await place.write(writer, wrap(make()));
          expectSame(await place.read(reader), wrap(make()));
          expectSame(await place.read(writer), wrap(make()));
        }
      }
      expect({}).not.toHaveProperty("polluted");
    });

    test(`random values come back from ${where} as they went in`, async ({ open }) => {
      const [writer, reader] = [await open(), await open()];
      const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(...AWKWARD_NAMES, noise(1, 1500)));
      const leaves = [text, fc.double(), fc.bigInt(), fc.date({ noInvalidDate: true }), fc.boolean()];
      const anything = fc.anything({
        key: text,
        values: [...leaves, fc.constantFrom(null, undefined)],
        withMap: true,
        withSet: true,
        withTypedArray: true,
        withNullPrototype: true,
        maxDepth: 4,
      });
      const roundTrip = fc.asyncProperty(fc.array(anything, { minLength: 3 }), async (value) => {
        await place.write(writer, value);
        expectSame(await place.read(reader), value);
      });
      await fc.assert(roundTrip, { seed: SEED, numRuns: 40, endOnFailure: true });
    });

    test(`what cannot be kept in ${where} is refused with its path, and the old value stays`, async ({ open }) => {
      const keep = await open();
      await place.write(keep, "before");
      for (const bad of [() => "secret", Symbol("secret"), new Money(1n), Promise.resolve(), new WeakMap(), cycle()]) {
        const error = await expectError(
          () => place.write(keep, { note: "secret", cart: [0, { bad }] }),
          "unsupported_value",
        );
        expect(error.message).toContain("cart[1].bad");
        expect(error.message).not.toContain("secret");
      }
      expect(await place.read(keep)).toBe("before");
    });
  }

  test("values that differ only in kind are not taken for each other from step to step", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    const run = writer.checkpointer.run("t");
    const lookalikes = [0, -0, "0", 0n, new Date(0), [0], new Set([0]), Uint8Array.of(0), Buffer.of(0), { 0: 0 }];
    for (const value of [...lookalikes, null, undefined, { a: 1, b: 2 }, { b: 2, a: 1 }, { b: 2 }, {}, [], new Map()]) {
      const values = { value, list: [{ padding: noise(1, 2000), value }] };
      await run.put({ values });
      expectSame((await reader.checkpointer.get({ threadId: "t" }))?.values, values);
    }
  });

  test("channel names are kept like any other key", async ({ open }) => {
    const values = Object.fromEntries(AWKWARD_NAMES.map((name) => [name, { name }]));
    await (await open()).checkpointer.put({ threadId: "t", values });
    expectSame((await (await open()).checkpointer.get({ threadId: "t" }))?.values, values);
  });

  test("one object in two places is no cycle, and comes back as two", async ({ open }) => {
    const { checkpointer } = await open();
    const shared = { text: noise(1, 2000) };
    await checkpointer.put({ threadId: "t", values: { pair: [shared, shared] } });
    const pair = (await checkpointer.get<{ pair: unknown[] }>({ threadId: "t" }))?.values.pair;
    expect(pair).toEqual([shared, shared]);
    expect(pair?.[0]).not.toBe(pair?.[1]);
  });

  test("withTypes keeps a class, and a reader without the type passes it on unharmed", async ({ open }) => {
    const [writer, reader] = [await open(), await open()];
    const values = { prices: [new Money(5n), { deep: new Money(6n) }] };
    const types = moneyTypes((cents) => new Money(cents as bigint));
    await writer.checkpointer.withTypes(types).put({ threadId: "t", values });
    const untyped = await writer.checkpointer.get<typeof values>({ threadId: "t" });
    expectSame(untyped?.values.prices[0], new StoredInstance("money", 5n));
    await writer.checkpointer.put({ threadId: "again", values: { ...untyped?.values } });
    for (const known of [types, moneyTypes(async (cents) => new Money(cents as bigint))]) {
      expectSame((await reader.checkpointer.withTypes(known).get({ threadId: "again" }))?.values, values);
    }
  });
};
