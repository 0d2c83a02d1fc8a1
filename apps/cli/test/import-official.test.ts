import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { AIMessage, BaseMessage } from "@langchain/core/messages";
import { Command } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { forLangGraph } from "@threadkeep/langgraph";
import { ignoreErrorsOf, runSql, testSetups } from "@threadkeep/test-databases";
import { beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { BIN, collect, databaseOf, enterEmptyDirectory, json, opened, threadkeep } from "./support/cli.js";
import { approval, chat, delta, on, say, THREADS, writeThreads } from "./support/graphs.js";

beforeEach(() => void enterEmptyDirectory());

/** Without the bookkeeping that depends on how a message was constructed. */
function comparable(value) {
  if (value instanceof BaseMessage) return { ...value, lc_kwargs: undefined, class: value.constructor.name };
  if (Array.isArray(value)) return value.map(comparable);
  if (value?.constructor !== Object && !value?.lg_name) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, comparable(field)]));
}

async function history(saver, threadId) {
  const tuples = await collect(saver.list(on(threadId)));
  // PostgresSaver's list mixes up the sends of old checkpoints, so each is read by itself.
  return comparable(await Promise.all(tuples.map(({ config }) => saver.getTuple(config))));
}

function sqliteSaver(path = "official.db") {
  const saver = SqliteSaver.fromConnString(path);
  onTestFinished(() => void saver.db.close());
  return saver;
}

async function postgresSaver(url, schema) {
  const saver = PostgresSaver.fromConnString(url, { schema });
  ignoreErrorsOf(saver.pool);
  onTestFinished(() => saver.end());
  await saver.setup();
  return saver;
}

async function expectSameThreads(official, keep) {
  const ours = forLangGraph(keep).checkpointer;
  for (const id of THREADS) expect(await history(ours, id), id).toEqual(await history(official, id));
  expect(await keep.threads.get("v1")).toMatchObject({
    createdAt: new Date("2024-04-19T17:19:07.952Z"),
    updatedAt: new Date("2024-04-20T00:00:00.000Z"),
    expiresAt: null,
  });

  const resume = (saver) => approval(saver).invoke(new Command({ resume: "again" }), on("approval"));
  const resumed = await resume(ours);
  expect(resumed.log).toContain("yes again");
  expect(resumed.log.toSorted()).toEqual((await resume(official)).log.toSorted());
  for (const [graph, id] of [
    [chat, "chat"],
    [delta, "delta"],
  ]) {
    const next = async (saver) => (await graph(saver).invoke(say("more"), on(id))).messages.map(({ text }) => text);
    expect(await next(ours)).toEqual(await next(official));
  }
  expect((await keep.check()).problems).toEqual([]);
}

describe.each(testSetups())("from SqliteSaver into $name", (setup) => {
  it("brings every checkpoint and write, applies no default TTL, and only reads the source", async () => {
    const writer = sqliteSaver();
    await writeThreads(writer);
    writer.db.close();
    const bytes = readFileSync("official.db");
    writeFileSync("langgraph.json", JSON.stringify({ checkpointer: { ttl: { default_ttl: 1 } } }));
    const db = await databaseOf(setup);

    const report = await json(["import", "official.db", "--db", db]);
    expect(readFileSync("official.db").equals(bytes)).toBe(true);
    const official = sqliteSaver();
    const checkpoints = (await collect(official.list({}))).length;
    expect(report).toMatchObject({ from: ["SqliteSaver"], threads: 4, checkpoints, problems: [] });
    expect(report.bytes.source).toBe(bytes.length);
    await expectSameThreads(official, await opened(setup.driver, db));
  });
});

describe.each(testSetups("sqlite"))("from SqliteSaver", ({ driver }) => {
  const args = ["import", "official.db", "--db", "agent.db"];

  it("imports into the source's own file, and from there on into another", async () => {
    const official = sqliteSaver();
    await writeThreads(official);
    const { status, out } = await threadkeep(["import", "official.db", "--db", "./official.db"]);
    expect([status, out]).toEqual([0, expect.stringMatching(/Threads +4\n.*The target went from/s)]);
    const keep = await opened(driver, "official.db");
    await chat(forLangGraph(keep).checkpointer).invoke(say("newer"), on("chat"));

    expect(await json(args)).toMatchObject({
      from: ["Threadkeep", "SqliteSaver"],
      threads: 4,
      skipped: { threads: 4 },
    });
    expect((await threadkeep(["threads", "show", "chat", "--db", "agent.db"])).out).toContain("human: newer");
  });

  it("run again, skips what has moved on in the target and names what has in the source", async () => {
    const official = sqliteSaver();
    for (const id of ["same", "ahead", "trimmed", "behind", "both", "unrelated"])
      await chat(official).invoke(say(id), on(id));
    await approval(official).invoke({ log: [] }, on("answered"));
    await approval(official).invoke(new Command({ resume: "yes" }), on("answered"));
    const keep = await opened(driver, "agent.db");
    const ours = chat(forLangGraph(keep).checkpointer);
    await ours.invoke(say("begun before the import"), on("unrelated"));
    expect(await json(args, 1)).toMatchObject({ threads: 6, problems: [{ threadId: "unrelated" }] });

    for (const id of ["behind", "both", "new"]) await chat(official).invoke(say("source"), on(id));
    // Only a write of the subgraph is replaced: there is no new checkpoint, and no more writes than before.
    const [waiting] = await collect(official.list(on("answered"), { limit: 1 }));
    const [taskId] = waiting.pendingWrites.find(([, channel]) => channel === "__interrupt__");
    await official.putWrites(waiting.config, [["__interrupt__", { value: "Third?" }]], taskId);
    for (const id of ["ahead", "trimmed", "both"]) await ours.invoke(say("target"), on(id));
    await keep.threads.prune(["trimmed"]);
    const others = { threads: ["ahead", "trimmed", "both", "unrelated"] };
    const before = await collect(keep.export(others));

    const report = await json(args, 1);
    expect(report).toMatchObject({ threads: 1, skipped: { threads: 3 } });
    expect(report.problems.map(({ threadId }) => threadId)).toEqual(["answered", "behind", "both", "unrelated"]);
    expect(report.problems[0].message).toContain("The source has steps that the target lacks");
    expect(await collect(keep.export(others))).toEqual(before);
  });

  it("names each thread that it cannot decode, without quoting it, and imports the others", async () => {
    const official = sqliteSaver();
    for (const id of ["python", "damaged", "good"]) await chat(official).invoke(say("secret"), on(id));
    await chat(official).invoke({ kinds: 1n }, on("bigint"));
    await chat(official).invoke(
      { kinds: { lc: 1, type: "constructor", id: ["shop", "Cart"], kwargs: { a: "secret" } } },
      on("class"),
    );
    official.db.exec(`update checkpoints set type = 'msgpack' where thread_id = 'python';
      update writes set value = substr(value, 1, length(value) - 1) where thread_id = 'damaged'`);

    const { status, out } = await threadkeep(args);
    expect(status).toBe(1);
    for (const line of [/python: .*"msgpack".*Python/, /damaged: .*not JSON/, /bigint: .*BigInt/, /class: .*Cart/]) {
      expect(out).toMatch(line);
    }
    expect(out).not.toContain("secret");
    expect((await (await opened(driver, "agent.db")).threads.list()).map(({ id }) => id)).toEqual(["good"]);
  });

  it("gives numeric thread ids back their number, and keeps bytes that the saver's own read would change", async () => {
    const official = sqliteSaver();
    for (const id of [42, "7", 7]) await chat(official).invoke(say(`from ${typeof id}`), on(id));
    const { config } = await official.getTuple(on("7"));
    await official.putWrites(config, [["file", new Uint8Array([255, 0, 128])]], "task");

    expect((await threadkeep(args)).err).toContain("--keep-ids");
    const keep = await opened(driver, "agent.db");
    expect((await keep.threads.list()).map(({ id }) => id).sort()).toEqual(["42", "7", "7.0"]);
    expect((await keep.checkpointer.get({ threadId: 7 })).writes[0].value).toEqual(new Uint8Array([255, 0, 128]));
    await json(["import", "official.db", "--db", "kept.db", "--keep-ids"]);
    expect(await json(["threads", "show", "42.0", "--db", "kept.db"])).toMatchObject({ thread: { id: "42.0" } });
  });

  it("takes back a thread that does not read back as the source has it", async () => {
    const official = sqliteSaver();
    for (const id of ["damaged", "good", "shortened"]) await chat(official).invoke(say("hello"), on(id));
    const keep = await opened(driver, "agent.db");
    const thread = (id) => `new.thread = (select thread from threadkeep_threads where id = '"${id}"')`;
    sqliteSaver("agent.db").db.exec(`
      create trigger damage after insert on threadkeep_pieces when ${thread("damaged")}
        begin update threadkeep_pieces set body = '[]' where thread = new.thread; end;
      create trigger shorten before insert on threadkeep_entries when new.part > 0 and ${thread("shortened")} begin
        update threadkeep_threads set entry_count = entry_count - 1 where thread = new.thread; select raise(ignore);
      end`);

    const { problems } = await json(args, 1);
    expect(problems.map(({ threadId }) => threadId).sort()).toEqual(["damaged", "shortened"]);
    for (const { message } of problems) expect(message).toContain("did not read back");
    expect((await keep.threads.list()).map(({ id }) => id)).toEqual(["good"]);
  });

  it("can be killed and run again", async () => {
    const official = sqliteSaver();
    await chat(official).invoke(say("hello"), on("0"));
    for (const table of ["checkpoints", "writes"]) {
      const columns = official.db.pragma(`table_info(${table})`).map(({ name }) => name);
      official.db.exec(`with recursive ids(n) as (select 1 union all select n + 1 from ids where n < 599)
        insert into ${table} select cast(n as text), ${columns.slice(1)} from ${table}, ids`);
    }
    const keep = await opened(driver, "agent.db");
    const child = spawn(process.execPath, [BIN, ...args], { stdio: "ignore" });
    const ended = once(child, "exit");
    while (child.exitCode === null && (await keep.threads.count()) === 0) await setTimeout(2);
    child.kill("SIGKILL");
    await ended;

    const done = await keep.threads.count();
    expect(done).toBeGreaterThan(0);
    expect(await json(args)).toMatchObject({ threads: 600 - done, skipped: { threads: done } });
    expect(await keep.check()).toMatchObject({ threads: 600, checkpoints: 1800, problems: [] });
  });

  it("creates no target for a source that is missing, is no database or holds nothing", async () => {
    writeFileSync("text.db", "not a database, though long enough to hold a header");
    writeFileSync("empty.db", "");
    for (const [source, message] of [
      ["absent.db", "no file"],
      ["text.db", "as a SQLite database"],
      ["empty.db", "no tables"],
    ]) {
      expect(await threadkeep(["import", source, "--db", "agent.db"])).toMatchObject({
        status: 1,
        err: expect.stringContaining(message),
      });
    }
    expect(["agent.db", "absent.db"].filter(existsSync)).toEqual([]);
  });
});

describe.each(testSetups("postgres", "pgbouncer"))("from the official packages on $name", (setup) => {
  it("brings PostgresSaver's threads from another schema of the same database", async () => {
    const url = await databaseOf(setup);
    const official = await postgresSaver(url, "Old App");
    await writeThreads(official);
    expect((await threadkeep(["import", url, "--db", url])).err).toContain("--source-schema");

    const report = await json(["import", url, "--db", url, "--source-schema", "Old App"]);
    expect(report).toMatchObject({ from: ["PostgresSaver"], threads: 4, problems: [] });
    const again = await json(["import", url, "--db", url, "--source-schema", "Old App"]);
    expect(again).toMatchObject({ threads: 0, skipped: { threads: 4 } });
    await expectSameThreads(official, await opened(setup.driver, url));
  });

  it("reads tables from before task paths, and names what Python wrote", async () => {
    const url = await databaseOf(setup);
    const official = await postgresSaver(url);
    for (const id of ["good", "python"]) await chat(official).invoke(say("hello"), on(id));
    await runSql(
      url,
      `alter table checkpoint_writes drop column task_path;
      update checkpoint_blobs set type = 'msgpack' where thread_id = 'python';
      create table store (prefix text, key text); create table store_migrations (v int)`,
    );
    const { status, out, err } = await threadkeep(["import", url, "--db", "agent.db"]);
    expect(status).toBe(1);
    expect(out).toMatch(/python: .*msgpack.*Threads +1\n/s);
    expect(err).toContain("Python's PostgresStore");
  });

  it("brings PostgresStore's items with their times, expiries and vectors, and calls no embedder", async () => {
    const url = await databaseOf(setup);
    const embed = async (texts) =>
      texts.map((text) => [text.includes("cat") ? 3 : 0.25, text.includes("dog") ? 2 : 0, 1]);
    const index = { dims: 3, fields: ["text", "tags[*]"] };
    const official = new PostgresStore({ connectionOptions: url, index: { ...index, embed } });
    ignoreErrorsOf(official.core.pool);
    onTestFinished(() => official.stop());
    await official.setup();
    await official.put(["users", "앨리스"], "cat", { text: "a cat", tags: ["pet", "small"] }, undefined, { ttl: 90 });
    await official.put(["users", "앨리스"], "dog", { text: "a dog", said: new AIMessage("hello") });
    await official.put(["users", "bob"], "gone", { text: "expired" });
    await runSql(
      url,
      `update store set expires_at = now() - interval '1 minute' where key = 'gone';
      insert into store (namespace_path, key, value) select 'many', n, '{}' from generate_series(1, 600) as n`,
    );
    writeFileSync(
      "langgraph.json",
      JSON.stringify({ store: { ttl: { default_ttl: 1 }, index: { ...index, embed: "openai:none" } } }),
    );
    const args = ["import", url, "--db", url];

    expect(await json(args)).toMatchObject({ from: ["PostgresStore"], items: 602, vectors: 4, problems: [] });
    let offset = 0;
    const keep = await opened(setup.driver, url, { config: { store: { index } }, embed, clockOffset: () => offset });
    const [{ expires_at }] = await runSql(url, "select expires_at from store where key = 'cat'");
    for (const [key, expiresAt] of [
      ["cat", expires_at],
      ["dog", null],
    ]) {
      const item = await keep.store.get(["users", "앨리스"], key, { refreshTtl: false });
      expect(item).toEqual({ ...(await official.get(["users", "앨리스"], key)), expiresAt, version: 1 });
    }
    const found = await keep.store.search(["users"], { query: "dog", refreshTtl: false });
    expect(found.map(({ key, score }) => [key, score])).toEqual([
      ["dog", expect.closeTo(1)],
      ["cat", expect.closeTo(0.458)],
    ]);
    expect(await json(args)).toMatchObject({ items: 0, skipped: { items: 602 } });

    await official.put(["users", "앨리스"], "dog", { text: "a newer dog" });
    expect((await json(args, 1)).problems).toMatchObject([{ key: "dog" }]);
    offset = 60 * 60_000;
    await keep.store.get(["users", "앨리스"], "cat");
    const { expiresAt } = await keep.store.get(["users", "앨리스"], "cat");
    expect((expiresAt - Date.now() - offset) / 60_000).toBeCloseTo(90.5, -0.5);
  });
});
