import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { forLangGraph } from "@threadkeep/langgraph";
import { runSql, testSetups } from "@threadkeep/test-databases";
import Database from "better-sqlite3";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { databaseOf, enterEmptyDirectory, json, opened, threadkeep } from "./support/cli.js";
import { writeThreads } from "./support/graphs.js";

const READERS = [
  ["stats"],
  ["check"],
  ["export"],
  ["threads", "list"],
  ["threads", "show", "t"],
  ["sweep", "--dry-run"],
];
READERS.push(["store", "get", "n", "k"], ["store", "search"], ["store", "namespaces"]);

beforeEach(() => void enterEmptyDirectory());
afterEach(() => void vi.unstubAllEnvs());

describe.each(testSetups())("migrate on $name", (setup) => {
  it("prints SQL that makes the tables, or makes them itself", async () => {
    const db = await databaseOf(setup);
    expect((await threadkeep(["stats", "--db", db])).status).toBe(1);
    const prefixed = ["--db", db, "--table-prefix", "dba_"];
    const { out } = await threadkeep(["migrate", "--sql", ...prefixed]);
    if (setup.name === "sqlite") new Database(db).exec(out).close();
    else await runSql(db, out);
    expect(await json(["stats", ...prefixed])).toMatchObject({ threads: 0 });

    expect((await threadkeep(["stats", "--db", db])).status).toBe(1);
    await json(["migrate", "--db", db]);
    expect(await json(["stats", "--db", db])).toMatchObject({ threads: 0 });
  });

  it("prints no password", async () => {
    const url = new URL(setup.serverUrl ?? "postgres://app@127.0.0.1");
    url.password = "hunter2";
    const mistakes = [[url.href], ["stats", `--bd=${url.href}`], ["stats", "--db", url.href.replace(":", "x:")]];
    mistakes.push(["stats", "--db", url.href.replace("://", "//")], ["migrate", "--db", "host=db password=hunter2"]);
    if (setup.serverUrl) mistakes.push(["stats", "--db", url.href], ["import", url.href, "--db", "agent.db"]);
    vi.stubEnv("THREADKEEP_URL", url.href);
    for (const args of mistakes) {
      const { status, out, err } = await threadkeep(args);
      expect(status, args.join(" ")).not.toBe(0);
      expect(out + err).not.toContain("hunter2");
    }
    expect((await threadkeep(["--help"])).out).not.toContain("hunter2");
    expect(readdirSync(".")).toEqual([]);
  });
});

describe.each(testSetups("sqlite"))("commands", ({ driver }) => {
  const open = (options) => opened(driver, "agent.db", options);
  const ids = async (keep) => (await keep.threads.list()).map(({ id }) => id).sort();
  beforeEach(() => void vi.stubEnv("THREADKEEP_URL", "agent.db"));

  it("that only read create, sweep and refresh nothing", async () => {
    for (const args of READERS) expect((await threadkeep(args)).status, args.join(" ")).toBe(1);
    expect(readdirSync(".")).toEqual([]);

    const keep = await open({ clockOffset: () => -600_000 });
    await keep.checkpointer.put({ threadId: "t", values: {} }, { ttl: 60 });
    await keep.checkpointer.put({ threadId: "expired", values: {} }, { ttl: 1 });
    await keep.store.put(["n"], "k", { a: 1 }, { ttl: 60 });
    await keep.close();
    const before = readFileSync("agent.db");
    for (const args of READERS) expect((await threadkeep(args)).status, args.join(" ")).toBe(0);
    expect(readFileSync("agent.db").equals(before)).toBe(true);

    expect((await threadkeep(["stats"])).out).toMatch(/expired, not swept +1 +█+ +0\nwithin an hour +1 +█+ +1 +█/);
    expect(await json(["sweep", "--dry-run"])).toMatchObject({ threads: 1, items: 0 });
    expect(await json(["sweep"])).toEqual({ threads: 1, items: 0, done: true });
    expect(await json(["stats"])).toMatchObject({ threads: 1, items: 1, lastSweep: { threads: 1 } });
  });

  it("draw forks under their parent", async () => {
    const keep = await open();
    for (const [id, parentId] of [
      ["a", null],
      ["b", "a"],
      ["x", "a"],
      ["y", "x"],
      ["z", "x"],
      ["c", "b"],
    ]) {
      await keep.checkpointer.put({ threadId: "t", id, parentId, values: { at: id } });
    }
    expect((await threadkeep(["threads", "show", "t"])).out).toContain(
      '\n○ a\n├─○ x\n│ ├─○ y\n│ ○ z\n○ b\n● c\n\nat  "c"\n',
    );
    expect((await threadkeep(["threads", "show", "t", "--checkpoint", "y"])).out).toMatch(/● y.*at {2}"y"/s);
    expect(await json(["threads", "show", "t", "--limit", "2"])).toMatchObject({
      checkpoints: [{ id: "z" }, { id: "c" }],
      hasOlder: true,
    });
    expect((await threadkeep(["threads", "show", "t", "--checkpoint", "absent"])).status).toBe(1);
  });

  it("print a graph's conversation and what it waits for", async () => {
    await writeThreads(forLangGraph(await open()).checkpointer);
    const show = async (id) => (await threadkeep(["threads", "show", id])).out;
    expect(await show("chat")).toMatch(
      /human: edited\n {2}ai: calls look\({"lc":1}\)\n {2}tool: found .*\n {2}ai: 답 1\n {2}human: another two/,
    );
    expect(await show("approval")).toMatch(/\(interrupted\).*Second\?/);
    expect((await show("delta")).match(/human: turn \d/g)).toEqual([1, 2, 3, 4].map((turn) => `human: turn ${turn}`));
  });

  it("let no stored text steer the terminal", async () => {
    const evil = "a\u001b[2J\u009b\r\u0007\u202e\nb";
    const keep = await open();
    const values = { [evil]: evil, messages: [{ role: evil, content: evil }] };
    await keep
      .scope({ owner: evil })
      .checkpointer.put({ threadId: evil, id: evil, values, metadata: { source: evil } }, { metadata: values });
    await keep.store.put([evil], evil, values);
    const commands = [
      ["stats"],
      ["export"],
      ["threads", "list", "--limit", "1"],
      ["threads", "show", evil],
      ["erase", "--owner", evil],
    ];
    commands.push(["store", "get", evil, evil], ["store", "search"], ["store", "namespaces"]);
    for (const args of commands.flatMap((args) => [args, [...args, "--json"]])) {
      const { out, err } = await threadkeep(args);
      expect(out + err).toContain("\\u001b");
      expect((out + err).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
    }
    expect((await json(["store", "get", evil, evil])).value).toEqual(values);
  });

  it("list threads by owner and metadata, a page at a time", async () => {
    const keep = await open();
    for (const n of [1, 2, 3])
      await keep.scope({ owner: n < 3 ? "앨리스" : "bob" }).threads.create(n, { metadata: { n } });
    const list = async (...args) => (await json(["threads", "list", ...args])).map(({ id }) => id);
    expect(await list("--owner", "앨리스")).toEqual(["2", "1"]);
    expect(await list("--metadata", '{"n":{"$gt":1}}')).toEqual(["3", "2"]);
    expect(await list("--after", "3", "--limit", "1")).toEqual(["2"]);
    expect((await threadkeep(["threads", "list"])).out).toMatch(/^3 {7}bob {5}20.*\n2 {7}앨리스 {2}20/m);
  });

  it("ask before they remove in bulk", async () => {
    const keep = await open();
    const scope = keep.scope({ owner: "alice", namespace: ["users", "alice"] });
    for (const threadId of ["a", "a", "b", "b"]) await scope.checkpointer.put({ threadId, values: {} });
    for (const threadId of ["c", "d"]) await keep.checkpointer.put({ threadId, values: {} });
    for (const label of ["alice", "bob", "carol"]) await keep.store.put(["users", label], "k", {});
    const before = await keep.stats();
    for (const [args, warning] of [
      [["erase", "--owner", "alice", "--namespace", "users/alice"], "2 threads of alice and 1 item under users/alice"],
      [["threads", "delete", "a", "c"], "2 threads (a, c)"],
      [["threads", "prune", "--all"], "all but the newest 1 checkpoint of 4 threads"],
      [["store", "delete", "users", "--all"], "3 items under users"],
    ]) {
      expect(await threadkeep(args, { input: "y\n" })).toMatchObject({
        status: 2,
        err: expect.stringContaining(warning),
      });
      for (const input of ["n\n", "\n", ""]) expect((await threadkeep(args, { input, tty: true })).status).toBe(1);
    }
    for (const args of [
      ["erase"],
      ["erase", "--owner", ""],
      ["threads", "delete"],
      ["threads", "delete", "a", "typo"],
      ["store", "delete", "users/", "--all"],
      ["store", "delete", "users"],
    ]) {
      expect((await threadkeep([...args, "--yes"])).status, args.join(" ")).not.toBe(0);
    }
    expect(await keep.stats()).toEqual(before);

    expect(await json(["threads", "prune", "--owner", "alice", "--yes"])).toEqual({ threads: 2, checkpoints: 2 });
    expect(await json(["threads", "delete", "c"])).toEqual({ threads: 1 });
    const erased = await threadkeep(["erase", "--owner", "alice", "--namespace", "users/alice"], {
      input: "y\n",
      tty: true,
    });
    expect(erased).toMatchObject({ status: 0, out: "Erased 2 threads and 1 item.\n" });
    expect(await json(["store", "delete", "users/bob", "--all", "-y"])).toEqual({ items: 1 });
    expect([await ids(keep), await keep.store.listNamespaces()]).toEqual([["d"], [["users", "carol"]]]);
  });

  it("put, find and delete items, under the config", async () => {
    writeFileSync(
      "embed.mjs",
      'export default async (texts) => texts.map((text) => [text.includes("cat") ? 1 : 0, 1]);',
    );
    writeFileSync(
      "langgraph.json",
      JSON.stringify({ store: { ttl: { default_ttl: 30 }, index: { dims: 2, embed: "./embed.mjs" } } }),
    );
    await json(["store", "put", "pets/home", "tom", '{"kind":"cat","age":3}']);
    await threadkeep(["store", "put", '["pets","a/b"]', "rex", "-", "--ttl", "never"], {
      input: '\ufeff{"kind":"dog","age":9}\r\n',
    });
    expect((await json(["store", "get", "pets/home", "tom"])).expiresAt).not.toBeNull();
    expect(await json(["store", "get", '["pets","a/b"]', "rex"])).toMatchObject({
      value: { kind: "dog" },
      expiresAt: null,
    });
    const search = async (...args) => (await json(["store", "search", "pets", ...args])).map(({ key }) => key);
    expect(await search("--query", "cat")).toEqual(["tom", "rex"]);
    expect(await search("--filter", '{"age":{"$gt":5}}')).toEqual(["rex"]);
    expect((await threadkeep(["store", "namespaces"])).out).toBe('["pets","a/b"]\npets/home\n');
    await json(["store", "delete", "pets/home", "tom"]);
    for (const verb of ["get", "delete"])
      expect((await threadkeep(["store", verb, "pets/home", "tom"])).status).toBe(1);
  });

  it("apply the configured TTL", async () => {
    const keep = await open();
    await keep.threads.create("t");
    expect((await threadkeep(["ttl", "apply"])).status).toBe(2);
    writeFileSync("langgraph.json", JSON.stringify({ checkpointer: { ttl: { default_ttl: 30 } } }));
    expect(await json(["ttl", "apply", "--dry-run"])).toMatchObject({ threads: 1 });
    expect((await keep.threads.get("t")).expiresAt).toBeNull();
    await json(["ttl", "apply"]);
    expect((await keep.threads.get("t")).expiresAt).toBeInstanceOf(Date);
  });

  it("end with status 2 for a wrong command line, having done nothing", async () => {
    const wrong = [
      [],
      ["nonsense"],
      ["sweep", "--limit", "1e3"],
      ["store", "put", "n", "k", "{"],
      ["migrate", "--db", ""],
    ];
    wrong.push(["store", "put", "n", "k", "{}", "--ttl", "0"], ["migrate", "--db", "redis://localhost"], ["serve"]);
    for (const args of wrong) expect((await threadkeep(args)).status, args.join(" ")).toBe(2);
    expect(readdirSync(".")).toEqual([]);
  });
});
