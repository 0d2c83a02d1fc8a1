import type { Filter } from "@threadkeep/core";
import { compileFilter } from "@threadkeep/core/internal";
import fc from "fast-check";
import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { keysOf, NOTES, putAll } from "./helpers.js";

const LONG = "https://example.com/a/long/common/start/";

const VALUES = {
  one: { v: 1 },
  oneText: { v: "1" },
  thirty: { v: 30 },
  unknown: { v: "unknown" },
  yes: { v: true },
  nothing: { v: null },
  missing: { w: 1 },
  list: { v: [1, { a: 1, b: 2 }] },
  nested: { v: { b: 1, c: { d: 5 } } },
  dotted: { "v.b": 2 },
  empty: { v: {} },
  may: { v: new Date("2024-05-01") },
  mayText: { v: "2024-05-01T00:00:00.000Z" },
  scalar: 1,
};

const allBut = (...keys: string[]) => Object.keys(VALUES).filter((key) => !keys.includes(key));

const CASES: [Filter, string[]][] = [
  [{}, allBut()],
  [{ v: 1 }, ["one"]],
  [{ v: { $eq: "1" } }, ["oneText"]],
  [{ v: true }, ["yes"]],
  [{ v: null }, ["nothing"]],
  [{ v: [1, { b: 2, a: 1 }] }, ["list"]],
  [{ v: [1] }, []],
  [{ v: {} }, ["empty"]],
  [{ v: new Date("2024-05-01") }, ["may"]],
  [{ v: { b: 1 } }, ["nested"]],
  [{ v: { $eq: { b: 1 } } }, []],
  [{ "v.b": { $gte: 1 } }, ["nested", "dotted"]],
  [{ v: { "c.d": { $gt: 4, $lt: 6 } } }, ["nested"]],
  [{ v: { $gt: 25 } }, ["thirty"]],
  [{ v: { $gt: 1, $lte: 30 } }, ["thirty"]],
  [{ v: { $lt: 30 } }, ["one"]],
  [{ v: { $gt: "2024-04-30", $lt: "2025" } }, ["mayText"]],
  [{ v: { $gte: new Date("2024-05-01") } }, ["may"]],
  [{ v: { $gte: null } }, []],
  [{ v: { $ne: 1 } }, allBut("one")],
  [{ v: { $nin: [1, null] } }, allBut("one", "nothing")],
  [{ v: { $nin: [] } }, allBut()],
  [{ v: { $in: [30, "1", null] } }, ["oneText", "thirty", "nothing"]],
  [{ v: { $in: range(5000) } }, ["one", "thirty"]],
  [{ v: { $in: [] } }, []],
  [{ v: { $exists: false } }, ["missing", "dotted", "scalar"]],
  [{ v: { $exists: true } }, allBut("missing", "dotted", "scalar")],
  [{ $or: [{ v: 1 }, { w: 1 }] }, ["one", "missing"]],
  [{ $or: [] }, []],
  [{ $and: [{ v: { $gte: 1 } }, { v: { $ne: 30 } }] }, ["one"]],
  [{ v: { $or: [{ $gt: 25 }, { b: 1 }] } }, ["thirty", "nested"]],
  [{ $or: [{ "v.length": { $exists: true } }, { constructor: { $exists: true } }] }, []],
  [{ "v' or 1=1 --": 1 }, []],
];

const name = fc.constantFrom("a", "b", "c", "a.b", "", "한\0");
const scalar = fc.oneof(
  fc.constantFrom(0, -0, 1, -1, 1.5, 2 ** 53, 5e-324, Number.NaN, Infinity, -Infinity, null, true, false, 1n),
  fc.constantFrom("", "\0", "\0z", "\x01a", "a", "A", "a ", "ab", "a\0", "\x7f", "é", "ê", "😀", "\ud800", "\uffff"),
  fc.constantFrom("", "a", "b", "é").map((end) => LONG + end),
  fc.constantFrom(23, 24, 25).map((length) => LONG.slice(0, length)),
  fc.constantFrom(-1, 0, 1, Number.NaN).map((time) => new Date(time)),
  fc.double(),
);
const operand = fc.oneof(
  { arbitrary: scalar, weight: 8 },
  { arbitrary: fc.array(scalar, { maxLength: 1 }), weight: 1 },
);
const record = (field: fc.Arbitrary<unknown>, maxKeys: number) => fc.dictionary(name, field, { minKeys: 1, maxKeys });
const value = record(fc.oneof(operand, operand, record(operand, 3), fc.constant(undefined)), 5);
const comparison = fc.constantFrom("$eq", "$ne", "$gt", "$gte", "$lt", "$lte");
const operators = fc.oneof(
  { arbitrary: fc.dictionary(comparison, operand, { minKeys: 1, maxKeys: 2 }), weight: 4 },
  fc.dictionary(fc.constantFrom("$in", "$nin"), fc.array(operand, { maxLength: 4 }), { minKeys: 1, maxKeys: 1 }),
  fc.record({ $exists: fc.boolean() }),
);
const fields = record(fc.oneof(operand, operators, operators, record(operators, 1)), 1);
const parts = fc.array(fields, { minLength: 1, maxLength: 3 });
const filter = fc.oneof(fields, fields, fc.record({ $or: parts }), fc.record({ $and: parts }));

export const filterTests: Section = (test) => {
  test("each operator has its documented meaning", async ({ open }) => {
    const { store } = await open();
    await putAll(store, VALUES);
    for (const [index, [filter, expected]] of CASES.entries()) {
      expect((await keysOf(store, { filter, limit: 100 })).reverse(), `case ${index}`).toEqual(expected);
    }
  });

  test("a range tells apart the nearest numbers, and sentences that start alike", async ({ open }) => {
    const { store } = await open();
    const sizes = [5e-324, 1e-300, 1, 1 + 2 ** -52, 1 + 2 ** -30, 1 + 2 ** -6, 1.5, 2, 64, 65, 2 ** 53, Infinity];
    const numbers = [...sizes.map((size) => -size).reverse(), 0, ...sizes];
    const sentences = ["a", "a ", "a  ", "a  b", "a b", "a b ", "a b a", "a b c d", "a b c e", "a b!", "a c", "a!"];
    for (const [kind, sorted] of [numbers, sentences].entries()) {
      const namespace = [...NOTES, String(kind)];
      await putAll(store, { ...sorted.map((v) => ({ v })) }, namespace);
      const all = range(sorted.length);
      for (const [at, bound] of sorted.entries()) {
        const slices = { $lt: [0, at], $lte: [0, at + 1], $eq: [at, at + 1], $gte: [at], $gt: [at + 1] };
        for (const [operator, slice] of Object.entries(slices)) {
          const keys = await keysOf(store, { filter: { v: { [operator]: bound } }, limit: 100 }, namespace);
          expect(keys.map(Number).reverse(), `${operator} ${bound}`).toEqual(all.slice(...slice));
        }
      }
    }
  });

  test("a filter that could widen silently is refused", async ({ open }) => {
    const { store } = await open();
    for (const filter of [
      ...[{ v: undefined }, { v: { b: undefined } }, { v: { $ne: undefined } }, { v: { $nin: [undefined] } }],
      ...[{ v: { $gte_: 1 } }, { v: { $regex: "a" } }, { $not: {} }, { $ne: 1 }, { v: { $exists: "no" } }],
      ...[{ v: { $in: 1 } }, { $and: [] }, { $or: {} }, { $or: [undefined] }, { v: () => true }],
      ...[null, "v", [], new Map([["v", 1]])],
    ]) {
      await expectError(store.search([], { filter: filter as Filter }), "invalid_input");
    }
  });

  test("values with very many fields, and filters with very many parts, match like any other", async ({ open }) => {
    const { store } = await open();
    const wide = Object.fromEntries(range(2000).map((n) => [`f${n}`, n]));
    const deep = range(900).reduce<unknown>((inner) => ({ d: inner }), 1);
    await putAll(store, { wide, narrow: { f0: 0, f1999: 0 }, deep });
    expect(await keysOf(store, { filter: { f1999: { $gt: 0 } } })).toEqual(["wide"]);
    expect(await keysOf(store, { filter: wide })).toEqual(["wide"]);
    expect(await keysOf(store, { filter: deep as Filter })).toEqual(["deep"]);
    expect(await keysOf(store, { filter: { $or: range(2000).map((n) => ({ f1999: n + 1 })) } })).toEqual(["wide"]);
    const alternating = range(400).reduce<Filter>((inner, n) => ({ $or: [inner, { f0: -n - 1 }], f0: 0 }), {
      f1999: 0,
    });
    expect(await keysOf(store, { filter: alternating })).toEqual(["narrow"]);
  });

  test("the database agrees with the one matcher on random values and filters", async ({ open }) => {
    const { store } = await open();
    const values = fc.sample(value, { seed: 5, numRuns: 150 });
    await putAll(store, { ...values });
    let selective = 0;
    const agrees = fc.asyncProperty(filter, async (filter) => {
      const matches = compileFilter(filter);
      const expected = range(values.length).filter((index) => matches(values[index]));
      if (expected.length > 0 && expected.length < values.length / 2) selective++;
      expect(await keysOf(store, { filter, limit: 25 }, NOTES)).toEqual(expected.reverse().slice(0, 25).map(String));
    });
    await fc.assert(agrees, { seed: 6, numRuns: 600 });
    expect(selective).toBeGreaterThan(150);
  });
};
