import { LIMITS, ThreadkeepError } from "@threadkeep/core";
import { compileFilter, FieldPaths, foldText, TextQuery, unitVector } from "@threadkeep/core/internal";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const NAMES = ["a", "b", "a.b", "", ".", "__proto__", "constructor", "prototype", "toString", "length", "0"];
const OPERATORS = ["$eq", "$ne", "$gt", "$lte", "$in", "$nin", "$exists", "$and", "$or", "$bad"];
const EXOTIC = { withBigInt: true, withDate: true, withMap: true, withSet: true, withNullPrototype: true };

const values = fc.anything({ key: fc.constantFrom(...NAMES), maxDepth: 3, withTypedArray: true, ...EXOTIC });
const prototypes = () => [Object, Array].map(({ prototype }) => Object.getOwnPropertyNames(prototype));

/** What `make` returns, or the code with which it refuses. Any other error fails the test. */
function attempt(make) {
  try {
    return make();
  } catch (error) {
    if (error instanceof ThreadkeepError) return error.code;
    throw error;
  }
}

/** A structure with 2 ** 60 leaves that takes no memory. */
const doubling = (wrap, leaf) => Array.from({ length: 60 }).reduce(wrap, leaf);

describe("filters", () => {
  it("any object is refused or gives a matcher that answers for any value", () => {
    const before = prototypes();
    const filters = fc.object({ key: fc.constantFrom(...NAMES, ...OPERATORS), maxDepth: 3, maxKeys: 2, ...EXOTIC });
    let compiled = 0;
    const property = fc.property(filters, values, (filter, value) => {
      const matches = attempt(() => compileFilter(filter));
      if (typeof matches === "string") return matches === "invalid_input";
      compiled++;
      return typeof matches(value) === "boolean";
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    expect(compiled).toBeGreaterThan(500);
    expect(prototypes()).toEqual(before);
  });

  it("sees only a value's own fields", () => {
    const own = JSON.parse('{ "__proto__": { "a": 1 } }');
    expect([own, {}].map(compileFilter(own))).toEqual([true, false]);
    expect(compileFilter({ "constructor.name": "Object" })({})).toBe(false);
  });

  it("refuses cycles and explosions", () => {
    const cycle = {};
    cycle.$and = [cycle];
    for (const filter of [cycle, doubling((a) => ({ a, b: a }), 1), doubling((a) => ({ $or: [a, a] }), { a: 1 })]) {
      expect(attempt(() => compileFilter(filter))).toBe("too_large");
    }
    expect(attempt(() => compileFilter({ a: [cycle] }))).toBe("invalid_input");
    expect(attempt(() => compileFilter({ a: { $in: new Array(2 ** 32 - 1) } }))).toBe("too_large");
  });

  it("limits the size of all operands together", () => {
    const list = new Array(400_000).fill(1);
    expect(compileFilter({ a: { $in: list } })({ a: 1 })).toBe(true);
    const repeated = { $or: Array.from({ length: 2000 }, () => ({ a: { $in: list } })) };
    expect(attempt(() => compileFilter(repeated))).toBe("too_large");
  });
});

describe("field paths", () => {
  it("any text is refused or reaches texts in any value", () => {
    const before = prototypes();
    const token = fc.constantFrom(...NAMES, "$", "*", ".", "[*]", "[-1]", "[0]", "[", "]", "{", "}", "{a,b}", ",", " ");
    let parsed = 0;
    const property = fc.property(fc.array(token, { maxLength: 5 }), values, (tokens, value) => {
      const paths = attempt(() => new FieldPaths([tokens.join("")]));
      if (typeof paths === "string") return paths === "invalid_input";
      parsed++;
      return paths.textsOf(value).every((text) => typeof text === "string" && text !== "");
    });
    fc.assert(property, { seed: 2, numRuns: 3000 });
    expect(parsed).toBeGreaterThan(500);
    expect(prototypes()).toEqual(before);
  });

  it("repeated choices do not multiply, and limits are refused", () => {
    expect(new FieldPaths(["{a,a}".repeat(60)]).textsOf(doubling((a) => ({ a }), "leaf"))).toEqual(["leaf"]);
    expect(attempt(() => new FieldPaths(["{".repeat(8000)]))).toBe("invalid_input");
    expect(attempt(() => new FieldPaths(new Array(20_000).fill("a")))).toBe("too_large");
    const many = Array.from({ length: LIMITS.vectors + 1 }, (_, index) => index);
    expect(attempt(() => new FieldPaths(["[*]"]).textsOf(many))).toBe("too_large");
  });

  it("spells out what JSON would refuse or lose", () => {
    const [text] = new FieldPaths(["$"]).textsOf({ n: 1n, set: new Set(["x"]), bytes: Buffer.from("secret") });
    expect(JSON.parse(text)).toEqual({ n: "1", set: ["x"] });
  });
});

describe("text queries", () => {
  it("a text is found by itself, with a score between 0 and 1", () => {
    const texts = fc.string({ unit: "binary", minLength: 1 });
    const property = fc.property(texts, (text) => {
      const query = new TextQuery(text);
      const score = query.score(foldText(`${text}\n`));
      return query.terms.length === 0 ? score === 0 : score > 0 && score < 1;
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });
});

describe("vectors", () => {
  it("scaling is exact for a vector that has been scaled, so exports restore bit for bit", () => {
    const numbers = fc.array(fc.float({ noDefaultInfinity: true, noNaN: true }), { minLength: 1, maxLength: 50 });
    const property = fc.property(numbers, (vector) => {
      const unit = unitVector(vector);
      expect(unitVector(unit)).toEqual(unit);
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
