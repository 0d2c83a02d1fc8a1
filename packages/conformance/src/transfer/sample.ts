import type { ExportRecord, Keep, OpenOptions } from "@threadkeep/core";
import { collect, range } from "../harness/assertions.js";

/** A policy with TTLs and vectors. */
export const SAMPLE_OPTIONS: OpenOptions = {
  config: { checkpointer: { ttl: { default_ttl: 600, expire_from: "creation" } }, store: { index: { dims: 3 } } },
  embed: async (texts) => texts.map((text) => [1, text.length % 7, text.includes("cat") ? 9 : 0]),
};

const ODD = {
  when: new Date(5),
  big: -7n,
  bytes: Buffer.from([255, 0]),
  text: "a\0\ud800",
  map: new Map([[1, undefined]]),
};

/** A message long enough to be a piece. */
export const message = (turn: number) => ({ role: "user", content: `turn ${turn} `.repeat(30) });

/** Fills a database with some of everything: forks, a subgraph, pending writes, trimmed history, owners and items. */
export async function fillSample(keep: Keep, turns = 40): Promise<void> {
  const run = keep.scope({ owner: "alice" }).checkpointer.run("chat", { metadata: { team: "a" } });
  for (const turn of range(turns))
    await run.put({ id: `c${turn}`, values: { messages: range(turn + 1).map(message), ODD } });
  await run.putWrites({ checkpointId: "c1", taskId: "t", writes: [{ channel: "messages", value: message(2) }] });
  await run.put({ namespace: "child:1", id: "s", values: { n: 1 }, origin: { rootId: "c1", lasting: false } });
  await run.put({ id: "fork", parentId: "c1", values: { messages: [message(0)] }, metadata: { source: "fork" } });

  const delta = keep.scope({ owner: "bob" }).checkpointer.run("delta\0\ud800", { ttl: null });
  for (const turn of range(3)) {
    await delta.put({ id: `d${turn}`, values: {}, replayed: ["log"] });
    await delta.putWrites({
      checkpointId: `d${turn}`,
      taskId: "t",
      writes: [{ channel: "log", value: message(turn) }],
    });
  }
  await keep.threads.prune(["delta\0\ud800"]);
  await keep.threads.create("empty", { ttl: 90, strategy: "keep_latest" });

  await keep.store.put(["users", "alice"], "pet", { text: "a dog" });
  await keep.store.put(["users", "alice"], "pet", { text: "a cat" }, { ttl: 120 });
  await keep.store.put(["users", "bob"], "odd", ODD, { index: false });
}

/** All that a reader can see of a database. */
export async function contentsOf(keep: Keep) {
  return {
    threads: await keep.threads.list(),
    checkpoints: await collect(keep.checkpointer.list()),
    history: await keep.checkpointer.channelHistory({ threadId: "delta\0\ud800" }, ["log"]),
    items: await keep.store.search([], { refreshTtl: false }),
  };
}

/** An export after its trip through a file. */
export async function exported(records: AsyncIterable<ExportRecord>): Promise<ExportRecord[]> {
  return JSON.parse(JSON.stringify(await collect(records)));
}

/** Removes every thread and item. */
export async function clear(keep: Keep): Promise<void> {
  for (const { id } of await keep.threads.list()) await keep.threads.delete(id);
  for (const prefix of await keep.store.listNamespaces({ maxDepth: 1 })) await keep.store.deleteNamespace(prefix);
}
