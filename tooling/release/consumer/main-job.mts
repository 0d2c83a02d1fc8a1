// What a user does first: a thread and a memory that outlive the connection, and a TTL that ends.
import assert from "node:assert/strict";
import { type Keep, open, ThreadkeepError } from "@threadkeep/sqlite";

const target = process.env.TARGET ?? "main-job.db";
const config = { store: { ttl: { default_ttl: 1 } } };

{
  await using keep: Keep = await open(target, { config });
  await keep.checkpointer.run("thread").put({ values: { turns: ["hello"] } });
  await keep.store.put(["users", "alice"], "profile", { since: new Date(0) }, { ttl: null });
  await keep.store.put(["drafts"], "latest", { text: "soon gone" });
  // @ts-expect-error: the types are real, so a namespace cannot be a string.
  await assert.rejects(keep.store.get("users", "profile"), ThreadkeepError);
}

await using later = await open(target, { sweeper: false, clockOffset: () => 120_000 });
const checkpoint = await later.checkpointer.get<{ turns: string[] }>({ threadId: "thread" });
assert.deepEqual(checkpoint?.values.turns, ["hello"]);
assert.deepEqual((await later.store.get(["users", "alice"], "profile"))?.value, { since: new Date(0) });
assert.equal(await later.store.get(["drafts"], "latest"), null);
assert.equal((await later.sweep()).done, true);
assert.equal((await later.stats()).items, 1);
