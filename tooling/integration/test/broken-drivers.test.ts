import { Harness, SECTIONS } from "@threadkeep/conformance/internal";
import { open } from "@threadkeep/sqlite";
import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it } from "vitest";

/** The object with some members replaced. */
function patched(target, members) {
  const read = (key) => (typeof target[key] === "function" ? target[key].bind(target) : target[key]);
  return new Proxy({}, { get: (_, key) => (key in members ? members[key] : read(key)) });
}

/** A driver whose `part`, also in scopes, has the members that `change` returns. */
function withPart(part, change) {
  const breakScope = (scope, more = {}) => patched(scope, { [part]: patched(scope[part], change(scope)), ...more });
  return async (target, options) => {
    const keep = await open(target, options);
    return breakScope(keep, { scope: (share) => breakScope(keep.scope(share)) });
  };
}

const withKeep = (change) => async (target, options) => {
  const keep = await open(target, options);
  return patched(keep, change(keep));
};

const withRun = (change) =>
  withPart("checkpointer", ({ checkpointer }) => ({
    run(threadId, options) {
      const run = checkpointer.run(threadId, options);
      return patched(run, change(run, checkpointer, threadId));
    },
  }));

/** Each fault, with the topics that must notice it. */
const FAULTS = {
  "lets two runs overwrite each other": [
    withRun((run, checkpointer, threadId) => ({
      put: (checkpoint) => run.put(checkpoint).catch(() => checkpointer.put({ threadId, ...checkpoint })),
    })),
    ["runs", "the model"],
  ],
  "does not guard pending writes": [
    withRun((_, checkpointer, threadId) => ({
      putWrites: (writes) => checkpointer.putWrites({ threadId, ...writes }),
    })),
    ["runs", "the model"],
  ],
  "reads from a cache that goes stale": [
    withPart("checkpointer", ({ checkpointer }) => {
      const cache = new Map();
      const get = (ref) => cache.get(JSON.stringify(ref)) ?? checkpointer.get(ref);
      return { get: (ref) => cache.set(JSON.stringify(ref), get(ref)).get(JSON.stringify(ref)) };
    }),
    ["checkpoints", "pending writes"],
  ],
  "orders history by id": [
    withPart("checkpointer", ({ checkpointer }) => ({
      async *list(options) {
        const all = [];
        for await (const checkpoint of checkpointer.list(options)) all.push(checkpoint);
        yield* all.sort((a, b) => (a.id < b.id ? 1 : -1));
      },
    })),
    ["checkpoints", "history"],
  ],
  "keeps values as JSON": [
    withPart("store", ({ store }) => ({
      put: (namespace, key, value, options) => store.put(namespace, key, JSON.parse(JSON.stringify(value)), options),
    })),
    ["values"],
  ],
  "forgets which channels are replayed": [
    withRun((run) => ({ put: (checkpoint) => run.put({ ...checkpoint, replayed: [] }) })),
    ["retention"],
  ],
  "prunes one checkpoint too many": [
    withPart("threads", ({ threads }) => ({
      prune: (ids, options) => threads.prune(ids, { keep: Math.max(1, (options?.keep ?? 1) - 1) }),
    })),
    ["retention", "the model"],
  ],
  "has a clock that runs fast": [
    (target, options) => open(target, { ...options, clockOffset: () => options.clockOffset() * 1.5 }),
    ["thread TTL", "the model"],
  ],
  "lets a scope reach every thread": [
    withKeep((keep) => ({ scope: (share) => patched(keep.scope(share), { threads: keep.threads }) })),
    ["scope and erase", "the model"],
  ],
  "erases only items": [
    withKeep((keep) => ({
      erase: async ({ namespace }) => (namespace ? keep.erase({ namespace }) : { threads: 0, items: 0 }),
    })),
    ["the model"],
  ],
  "stops sweeping after one batch": [
    withKeep((keep) => ({ sweep: async () => ({ ...(await keep.sweep({ limit: 500 })), done: true }) })),
    ["sweep, applyTtl and stats"],
  ],
};

describe.each(testSetups("sqlite"))("the conformance suite, on $name", (setup) => {
  /** The first test of a topic that fails, or `undefined`. */
  async function firstFailure(openBroken, topic) {
    const harness = new Harness({
      name: "broken",
      async createDatabase() {
        const { target, drop } = await setup.create();
        return { open: (options) => openBroken(target, options), drop };
      },
    });
    const tests = [];
    SECTIONS[topic]((name, body) => tests.push({ name, body }));
    try {
      for (const { name, body } of tests) {
        if (await harness.run(body).catch(() => true)) return name;
      }
    } finally {
      await harness.close();
    }
  }

  it("passes a driver that is wrapped but not broken", async () => {
    const unbroken = withRun(() => ({}));
    expect(await firstFailure(unbroken, "runs")).toBeUndefined();
  });

  for (const [fault, [openBroken, topics]] of Object.entries(FAULTS)) {
    it.each(topics)(`catches a driver that ${fault}, under %s`, async (topic) => {
      expect(await firstFailure(openBroken, topic)).toBeTypeOf("string");
    });
  }
});
