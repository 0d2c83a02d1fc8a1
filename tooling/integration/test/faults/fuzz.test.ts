import { AIMessage, BaseMessage } from "@langchain/core/messages";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { Command, Send } from "@langchain/langgraph";
import { outcomeOf, Random, range } from "@threadkeep/conformance/internal";
import { StoredInstance, ThreadkeepError } from "@threadkeep/core";
import { decode, encode } from "@threadkeep/core/internal";
import { forLangGraph } from "@threadkeep/sqlite/langgraph";
import { testSetups } from "@threadkeep/test-databases";
import fc from "fast-check";
import { afterEach, expect, vi } from "vitest";
import { faultTest, scaled } from "./support.js";

const SEED = 9;
const sqlite = testSetups("sqlite");
const PROBE = "globalThis.threadkeepProbe = true";
const WORDS = [
  "__proto__",
  "constructor",
  "prototype",
  "then",
  "toString",
  "valueOf",
  "length",
  "Function",
  "Promise",
  "Proxy",
  "Object",
  "Buffer",
  "Error",
  PROBE,
];
const ALLOWED = new Set(
  [Object, Array, Date, Map, Set, RegExp, URL, StoredInstance, ArrayBuffer, Buffer, Float32Array]
    .concat([Error, TypeError])
    .map(({ prototype }) => prototype),
).add(null);

const WATCHED = [...ALLOWED, Function.prototype, String.prototype, AIMessage.prototype, BaseMessage.prototype].filter(
  Boolean,
);
const shapes = () =>
  WATCHED.map((prototype) => [Reflect.ownKeys(prototype), Object.getPrototypeOf(prototype)?.constructor.name]);
const pristine = shapes();

afterEach(() => {
  vi.unstubAllEnvs();
  expect(shapes()).toEqual(pristine);
  expect(globalThis).not.toHaveProperty("threadkeepProbe");
});

/** A value and everything that it holds. */
function partsOf(value, parts = new Set()) {
  if (parts.has(value)) return parts;
  parts.add(value);
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return parts;
  const inner = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  for (const part of inner) partsOf(part, parts);
  return parts;
}

/** JSON with one part replaced, repeated or dropped. */
function mutated(random, json, donors) {
  const copy = [structuredClone(json)];
  const holder = random.pick([...partsOf(copy)].filter((part) => typeof part === "object" && part !== null));
  const key = random.pick(Object.keys(holder)) ?? 0;
  const replacement = structuredClone(random.pick([random.pick(WORDS), random.below(20) - 3, random.pick(donors)]));
  if (Array.isArray(holder) && random.below(3) === 0)
    holder.splice(Number(key), random.below(2), ...[replacement].slice(random.below(2)));
  else
    Object.defineProperty(holder, random.below(4) || Array.isArray(holder) ? key : random.pick(WORDS), {
      value: replacement,
      enumerable: true,
      writable: true,
      configurable: true,
    });
  return copy[0] ?? null;
}

faultTest(
  "damaged stored text is corrupt or plain data: it runs no code, builds no other class and alters no prototype",
  async ({ count }) => {
    const error = Object.assign(new TypeError("wrong", { cause: new Error("why") }), { stack: "", field: 1 });
    const sample = {
      plain: [{ a: 1n, b: undefined }, Object.create(null), Number.NaN],
      builtIn: [new Date(0), new Map([[{ a: 1 }, new Set([1])]]), /a/g, new URL("https://example.com"), error],
      binary: [Buffer.from("ab"), Float32Array.of(1)],
      instance: new StoredInstance("name", { a: 1 }),
    };
    const tree = JSON.parse(encode(sample));
    const donors = [...partsOf(tree), { toString: 1 }];
    const random = new Random(SEED);
    const outcomes = { corrupt: 0, data: 0 };
    for (const _ of range(scaled(3000, 30_000))) {
      const text = JSON.stringify(range(1 + random.below(3)).reduce((json) => mutated(random, json, donors), tree));
      let parts: unknown[];
      try {
        parts = [...partsOf(decode(random.below(20) ? text : text.slice(0, random.below(text.length))))];
      } catch (failure) {
        if (!(failure instanceof ThreadkeepError && failure.code === "corrupt"))
          throw new Error(text, { cause: failure });
        outcomes.corrupt++;
        continue;
      }
      const foreign = parts.filter((part) => Object(part) === part && !ALLOWED.has(Object.getPrototypeOf(part)));
      expect(foreign, text).toEqual([]);
      outcomes.data++;
    }
    expect(Math.min(outcomes.corrupt, outcomes.data)).toBeGreaterThan(100);
    count("damaged values decoded", outcomes.corrupt + outcomes.data);
  },
  sqlite,
);

faultTest(
  "a forged LangChain instance builds only data classes, and reads no secret",
  async ({ open, count }) => {
    vi.stubEnv("THREADKEEP_TEST_SECRET", "a secret of the environment");
    const keep = await open({}, ":memory:");
    const { checkpointer } = forLangGraph(keep);
    const config = { configurable: { thread_id: "t" } };
    const genuine = [
      new AIMessage("hi"),
      new Send("a", {}),
      new Command({ goto: "a" }),
      ChatPromptTemplate.fromMessages([["human", "{a}"]]),
    ];
    await checkpointer.put(config, { v: 4, id: "c", channel_values: { genuine } }, {}, {});
    const stored = (await keep.checkpointer.get({ threadId: "t" })).values.genuine;
    const made = (...id) => ({ lc: 1, type: "constructor", id, kwargs: { first: PROBE, func: PROBE } });
    const donors = [
      { lc: 1, type: "secret", id: ["THREADKEEP_TEST_SECRET"] },
      made("langchain_core", "runnables", "RunnableLambda"),
      made("langchain_core", "runnables", "RunnablePassthrough"),
      made("langchain_core", "prompts", "constructor"),
      made("langchain_core", "prompts", "__proto__", "constructor"),
      made("langchain_core", "messages", "..", "runnables", "RunnablePassthrough"),
      made("langchain", "messages", "AIMessage"),
      JSON.parse('{ "__proto__": { "polluted": true } }'),
    ];
    const dataClass = /^(Object|Array|Send|Command|.*Message|.*Prompt.*)$/;
    const random = new Random(SEED);
    const rounds = scaled(400, 5000);
    for (const _ of range(rounds)) {
      const { type, data } = random.pick([...stored, stored.at(-1)]);
      const isText = typeof data === "string";
      const changed = mutated(random, isText ? JSON.parse(data) : data, donors);
      const forged = new StoredInstance(
        random.below(8) ? type : random.pick(stored).type,
        isText ? JSON.stringify(changed) : changed,
      );
      await keep.checkpointer.put({ threadId: "t", id: "c", values: { forged } });
      const reading = checkpointer.getTuple(config);
      const outcome = await outcomeOf(reading);
      expect(["ok", "corrupt"]).toContain(outcome);
      if (outcome !== "ok") continue;
      const parts = [...partsOf((await reading).checkpoint.channel_values)];
      const classes = parts
        .filter((part) => Object(part) === part)
        .map((part) => Object.getPrototypeOf(part)?.constructor.name ?? "Object");
      expect(
        classes.filter((name) => !dataClass.test(name)),
        JSON.stringify(forged),
      ).toEqual([]);
      expect(parts).not.toContain("a secret of the environment");
    }
    count("forged LangChain instances read", rounds);
  },
  sqlite,
);

faultTest("any filter, field path, query or config works or gets a clear refusal", async ({ open, count }) => {
  const embed = async (texts) => texts.map((text) => [text.length, 1]);
  const keep = await open({ config: { store: { index: { dims: 2 } } }, embed });
  const value = { a: { b: [1, { c: "text" }] }, n: 5 };
  await keep.store.put(["a"], "key", value);
  const tokens = [
    "a",
    "b",
    "n",
    ".",
    "[",
    "]",
    "*",
    "{",
    "}",
    ",",
    "$",
    "-1",
    "0",
    "%",
    "_",
    "\\",
    "'",
    "\0",
    "\ud800",
    ...WORDS,
  ];
  const text = fc.array(fc.constantFrom(...tokens), { maxLength: 5 }).map((parts) => parts.join(""));
  const anything = (...keys) =>
    fc.anything({
      key: fc.oneof(fc.constantFrom(...keys), text),
      values: [
        text,
        fc.double(),
        fc.integer({ min: -1, max: 3 }),
        fc.bigInt(),
        fc.date(),
        fc.constantFrom(null, undefined, true),
      ],
      maxDepth: 3,
      maxKeys: 3,
    });
  const filter = anything("a", "n", "a.b", "$eq", "$ne", "$gt", "$lte", "$in", "$nin", "$exists", "$and", "$or");
  const block = anything(
    "ttl",
    "index",
    "default_ttl",
    "strategy",
    "namespaces",
    "prefix",
    "dims",
    "fields",
    "max_checkpoints",
  );
  const numRuns = scaled(60, 400);
  const survives = (input, call, code = "invalid_input") =>
    fc.assert(
      fc.asyncProperty(input, async (drawn) => void expect(["ok", code]).toContain(await outcomeOf(call(drawn)))),
      { seed: SEED, numRuns },
    );
  await survives(filter, (drawn) => keep.store.search([], { filter: drawn }));
  await survives(filter, (drawn) => keep.threads.list({ metadata: drawn }));
  await survives(text, (path) => keep.store.put(["a"], "key", value, { index: [path] }));
  await survives(text, (query) => keep.store.search([], { query, mode: "hybrid" }));
  const configs = fc.record({ checkpointer: block, store: block }, { requiredKeys: [] });
  await survives(configs, async (config) => (await open({ config })).close(), "invalid_config");
  expect((await keep.store.get(["a"], "key")).value).toEqual(value);
  count("random filters, paths, queries and configs", 5 * numRuns);
});
