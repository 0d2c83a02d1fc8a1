import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { LIMITS, ThreadkeepError } from "../src/index.js";
import { loadPolicy } from "../src/internal.js";

const directory = mkdtempSync(join(tmpdir(), "threadkeep-config-"));
afterAll(() => rmSync(directory, { recursive: true }));

function save(content, name = "langgraph.json") {
  const path = join(directory, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function refusal(config, embedder?) {
  const error = await loadPolicy(config, embedder).catch((error) => error);
  expect(error).toBeInstanceOf(ThreadkeepError);
  expect(error.code).toBe("invalid_config");
  return error;
}

const embed = async (texts) => texts.map(() => [1, 0]);

const CONFIG = {
  checkpointer: {
    ttl: {
      default_ttl: 0.5,
      strategy: "keep_latest",
      sweep_interval_minutes: 2,
      sweep_limit: 7,
      expire_from: "creation",
    },
    max_checkpoints: 3,
  },
  store: {
    ttl: {
      default_ttl: 60,
      refresh_on_read: false,
      sweep_interval_minutes: 10,
      namespaces: [{ prefix: ["사용자", "*"], default_ttl: null }],
    },
  },
};
const POLICY = {
  threads: {
    ttlMs: 30_000,
    strategy: "keep_latest",
    expireFrom: "creation",
    sweepIntervalMs: 120_000,
    sweepLimit: 7,
    maxCheckpoints: 3,
  },
  items: {
    ttlMs: 3_600_000,
    refreshOnRead: false,
    sweepIntervalMs: 600_000,
    namespaces: [{ prefix: ["사용자", "*"], ttlMs: null }],
  },
  index: null,
};
const TEXT = JSON.stringify(CONFIG, null, 2);

const withKey = (key, value) => key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value);

describe("the policy", () => {
  it.each([undefined, {}, { store: null, checkpointer: { ttl: null } }])("has the defaults for %j", async (config) => {
    expect(await loadPolicy(config)).toEqual({
      threads: {
        ttlMs: null,
        strategy: "delete",
        expireFrom: "last_write",
        sweepIntervalMs: 300_000,
        sweepLimit: null,
        maxCheckpoints: null,
      },
      items: { ttlMs: null, refreshOnRead: true, sweepIntervalMs: null, namespaces: [] },
      index: null,
    });
  });

  it("takes every key from an object, and keeps no reference to it", async () => {
    const config = structuredClone(CONFIG);
    const policy = await loadPolicy(config);
    config.store.ttl.namespaces[0].prefix.pop();
    expect(policy).toEqual(POLICY);
  });

  it("rounds a TTL up, and takes an interval of any length", async () => {
    const { items } = await loadPolicy({ store: { ttl: { default_ttl: 1e-9, sweep_interval_minutes: 1e12 } } });
    expect(items).toMatchObject({ ttlMs: 1, sweepIntervalMs: 6e16 });
  });

  it("puts the most specific namespace rule first, whatever order they come in", async () => {
    const ordered = ["a/b/c", "a/b/*", "a/*/c", "*/b/c", "a/*/*", "a/b", "*/*", "a"];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray(ordered, { minLength: ordered.length }), async (given) => {
        const namespaces = given.map((prefix) => ({ prefix: prefix.split("/"), default_ttl: 1 }));
        const { items } = await loadPolicy({ store: { ttl: { namespaces } } });
        expect(items.namespaces.map(({ prefix }) => prefix.join("/"))).toEqual(ordered);
      }),
      { seed: 1 },
    );
  });

  const rule = { prefix: ["a"], default_ttl: 1 };
  it.each([
    ["store", [], "store must be an object"],
    ["checkpointer.ttl", 60, "checkpointer.ttl must be an object"],
    ["checkpointer.ttl.default_ttl", -1, "checkpointer.ttl.default_ttl must be a number of minutes above 0"],
    ["checkpointer.ttl.default_ttl", 0, "above 0"],
    ["checkpointer.ttl.default_ttl", "60", "must be a number of minutes"],
    ["checkpointer.ttl.default_ttl", LIMITS.ttlMinutes + 1, `at most ${LIMITS.ttlMinutes}`],
    ["checkpointer.ttl.defualt_ttl", 1, 'checkpointer.ttl has an unknown key, "defualt_ttl". It takes: default_ttl'],
    ["checkpointer.default_ttl", 1, 'checkpointer.default_ttl belongs one level down, inside the "ttl" block'],
    ["checkpointer.ttl.strategy", "keep", 'checkpointer.ttl.strategy must be "delete" or "keep_latest"'],
    ["checkpointer.ttl.expire_from", 1, 'must be "last_write" or "creation"'],
    ["checkpointer.ttl.sweep_limit", 1.5, "checkpointer.ttl.sweep_limit must be a whole number"],
    ["checkpointer.max_checkpoints", 0, "checkpointer.max_checkpoints must be a whole number, 1 or more"],
    ["store.ttl.strategy", "delete", 'store.ttl has an unknown key, "strategy"'],
    ["store.ttl.refresh_on_read", "false", "store.ttl.refresh_on_read must be true or false"],
    ["store.ttl.sweep_interval_minutes", -5, "store.ttl.sweep_interval_minutes must be a number of minutes"],
    ["store.ttl.namespaces", {}, "store.ttl.namespaces must be a list"],
    ["store.ttl.namespaces", [{ ...rule, prefix: [] }], "namespaces[0].prefix must be a list of one or more"],
    ["store.ttl.namespaces", [{ ...rule, prefix: ["a", ""] }], "namespaces[0].prefix[1] must be a non-empty string"],
    ["store.ttl.namespaces", [{ prefix: ["a"] }], "namespaces[0].default_ttl is missing"],
    ["store.ttl.namespaces", [{ prefix: ["a"], ttl: 1 }], 'namespaces[0] has an unknown key, "ttl"'],
    ["store.ttl.namespaces", [rule, rule], "namespaces[1].prefix repeats an earlier rule"],
    ["store.index", {}, "store.index.dims must be the length of a vector"],
    ["store.index.dims", 4097, "from 1 to 4096"],
    ["store.index", { dims: 2, fields: "text" }, "store.index.fields must be a list of strings"],
    ["store.index", { dims: 2 }, "store.index.embed names no embedder. Pass an embedder as the `embed` option"],
  ])("refuses %s = %j, naming the file, the key and what is allowed", async (key, value, message) => {
    const path = save(JSON.stringify(withKey(key, value)));
    const error = await refusal(path);
    expect(error.message).toContain(path);
    expect(error.message).toContain(message);
  });

  it.each([[""], [5], [null], [[]], [new URL("data:,{}")]])("refuses %j as the config option", async (config) => {
    expect((await refusal(config)).message).toContain("The config option must be");
  });
});

describe("langgraph.json as people save it", () => {
  const withOtherKeys = {
    $schema: "schema.json",
    graphs: { agent: "./agent.ts:graph" },
    env: ".env",
    checkpointer: { ...CONFIG.checkpointer, serde: { pickle_fallback: false } },
    store: { ttl: { ...CONFIG.store.ttl, omit_expired: true } },
  };
  it.each([
    ["clean", TEXT],
    ["with a byte order mark", `\uFEFF${TEXT}`],
    ["with CRLF and tabs", `${TEXT.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}\r\n\r\n`],
    ["with escapes and exponents", TEXT.replace("사", "\\uc0ac").replace("60", "6.0e1")],
    ["with keys for other tools", JSON.stringify(withOtherKeys)],
  ])("reads the same %s", async (_, content) => {
    expect(await loadPolicy(save(content))).toEqual(POLICY);
  });

  it("is found by a path or URL in any script", async () => {
    const path = save(TEXT, "내 앱 #1 100%/é.json");
    expect(await loadPolicy(path)).toEqual(POLICY);
    expect(await loadPolicy(pathToFileURL(path))).toEqual(POLICY);
  });

  it.each([
    ["in UTF-16", Buffer.from(`\uFEFF${TEXT}`, "utf16le"), "not UTF-8"],
    ["in UTF-16 without a mark", Buffer.from("{}", "utf16le"), "Use UTF-8"],
    ["in Latin-1", Buffer.from('{"name":"café"}', "latin1"), "not UTF-8"],
    ["empty", "", "it is empty or cut short"],
    ["with a comment", "// TTLs\n{}", "unexpected character /"],
    ["with a trailing comma", '{\n"a": 1,\n}', "on line 3"],
    ["with curly quotes", '{"a": “b”}', "U+201C"],
    ["holding null", "null", "the top level must be an object"],
    ["holding a list", "[]", "the top level must be an object"],
  ])("gets a message naming the cause when %s", async (_, content, message) => {
    const path = save(content);
    const error = await refusal(path);
    expect(error.message).toContain(path);
    expect(error.message).toContain(message);
  });

  it("is named when it is missing or a directory", async () => {
    expect((await refusal(join(directory, "absent.json"))).message).toMatch(/absent\.json: there is no such file/);
    expect((await refusal(directory)).message).toContain("it is a directory");
  });

  it("is never quoted in an error, since it may hold secrets", async () => {
    const error = await refusal(save('{"env": {"KEY": hunter2}}'));
    expect(`${error.message} ${error.cause}`).not.toContain("hunter2");
  });
});

describe("the embedder", () => {
  const naming = (name) => save(JSON.stringify({ store: { index: { dims: 2, embed: name } } }), "app/langgraph.json");
  save(
    `export const embed = async () => [[1, 2]];
     export const size = 2;
     export default { embedDocuments: embed, embedQuery: async () => [3, 4] };`,
    "app/임베딩.mjs",
  );

  it("is a module's export, found from the config file's directory", async () => {
    const { index } = await loadPolicy(naming("./임베딩.mjs:embed"));
    expect(index).toMatchObject({ dims: 2, fields: ["$"] });
    expect(await index.embed(["a"])).toEqual([[1, 2]]);
    expect(await (await loadPolicy(naming("임베딩.mjs"))).index.embed.embedQuery("a")).toEqual([3, 4]);
  });

  it("is the option where there is one, and nothing is loaded", async () => {
    for (const name of ["openai:text-embedding-3-small", "./absent.js:embed"]) {
      expect((await loadPolicy(naming(name), embed)).index.embed).toBe(embed);
    }
  });

  it("may be given in a config object", async () => {
    const index = { dims: 2, fields: ["text"], embed };
    expect((await loadPolicy({ store: { index } })).index).toEqual(index);
  });

  it.each([
    ["openai:text-embedding-3-small", "Pass an embedder as the `embed` option"],
    ["./embed.py:embed", "Pass an embedder as the `embed` option"],
    ["./absent.js:embed", "absent.js, which failed to load"],
    ["./임베딩.mjs:size", 'the export "size"'],
    ["./임베딩.mjs:typo", 'the export "typo"'],
  ])("cannot be %s", async (name, message) => {
    expect((await refusal(naming(name))).message).toContain(message);
  });

  it("needs both methods", async () => {
    expect((await refusal({}, { embedDocuments: embed })).message).toContain("The embed option must be");
  });
});

describe("any config", () => {
  async function isSoundOrRefused(config) {
    const outcome = await loadPolicy(config, embed).catch((error) => error);
    if (outcome instanceof Error) {
      expect(outcome).toMatchObject({ code: "invalid_config" });
      return;
    }
    const { threads, items, index } = outcome;
    const stored = [threads.ttlMs, threads.sweepLimit, threads.maxCheckpoints, items.ttlMs, index?.dims ?? null];
    for (const number of [...stored, ...items.namespaces.map((rule) => rule.ttlMs)]) {
      expect(number === null || (Number.isSafeInteger(number) && number > 0)).toBe(true);
    }
    expect(threads.sweepIntervalMs).toBeGreaterThan(0);
    expect(items.sweepIntervalMs ?? 1).toBeGreaterThan(0);
    expect(["delete", "keep_latest"]).toContain(threads.strategy);
    expect(typeof items.refreshOnRead).toBe("boolean");
  }

  it("with a random value in a random place is a sound policy or invalid_config", async () => {
    const whole = () => ({
      ...structuredClone(CONFIG),
      store: { ...structuredClone(CONFIG.store), index: { dims: 2 } },
    });
    const placesIn = (value) =>
      typeof value === "object" && value !== null
        ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
        : [];
    const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSparseArray: true });
    await fc.assert(
      fc.asyncProperty(fc.nat(), fc.oneof(fc.double(), anything), async (choice, value) => {
        const config = whole();
        const places = placesIn(config);
        const [parent, key] = places[choice % places.length];
        parent[key] = value;
        await isSoundOrRefused(config);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  it("with damaged bytes is a sound policy or invalid_config", async () => {
    const bytes = Buffer.from(TEXT);
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length), fc.nat(3), fc.uint8Array({ maxLength: 3 }), (at, removed, inserted) =>
        isSoundOrRefused(save(Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]))),
      ),
      { seed: 3, numRuns: 500 },
    );
  });
});
