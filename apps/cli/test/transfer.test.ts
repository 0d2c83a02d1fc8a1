import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { forLangGraph } from "@threadkeep/langgraph";
import { testSetups } from "@threadkeep/test-databases";
import Database from "better-sqlite3";
import { beforeEach, describe, expect, it } from "vitest";
import { databaseOf, enterEmptyDirectory, json, opened, threadkeep } from "./support/cli.js";
import { writeThreads } from "./support/graphs.js";

const SQLITE = "@threadkeep/sqlite";

beforeEach(() => void enterEmptyDirectory());

async function fill(path = "agent.db") {
  const embed = async (texts) => texts.map((text) => [text.length, 0.1, 3]);
  const config = { checkpointer: { ttl: { default_ttl: 600 } }, store: { index: { dims: 3 } } };
  const keep = await opened(SQLITE, path, { config, embed });
  await writeThreads(forLangGraph(keep.scope({ owner: "alice" })).checkpointer);
  await keep.threads.create("unowned");
  await keep.store.put(["users", "alice"], "note", { text: "line\u2028break \u009b한", big: 1n }, { ttl: 60 });
  await keep.store.put(["users", "bob"], "note", { text: "other" });
  await keep.close();
  return (await threadkeep(["export", "--db", path])).out;
}

function damage(sql) {
  const db = new Database("agent.db");
  expect(db.prepare(sql).run().changes).toBeGreaterThan(0);
  db.close();
}

describe.each(testSetups())("with $name", (setup) => {
  it("imports from another Threadkeep database and back, exactly", async () => {
    const lines = await fill();
    const db = await databaseOf(setup);
    const there = await json(["import", "agent.db", "--db", db, "--table-prefix", "app_"]);
    expect(there).toMatchObject({ from: ["Threadkeep"], threads: 5, items: 2, vectors: 2, problems: [] });
    const back = ["import", db, "--source-table-prefix", "app_", "--db", "back.db"];
    await json(back);
    expect((await threadkeep(["export", "--db", "back.db"])).out).toBe(lines);
    expect(await json(back)).toMatchObject({ threads: 0, items: 0, skipped: { threads: 5, items: 2 } });
  });
});

describe.each(testSetups("sqlite"))("export and restore", () => {
  it("round-trips through a private file that is never overwritten", async () => {
    const lines = await fill();
    expect(lines).not.toMatch(/[\u009b\u2028]/);
    expect(await json(["export", "all.jsonl", "--db", "agent.db"])).toEqual({ threads: 5, items: 2, problems: [] });
    expect(statSync("all.jsonl").mode & 0o077).toBe(0);
    expect((await threadkeep(["export", "agent.db", "--db", "agent.db"])).status).toBe(1);
    expect(await json(["restore", "all.jsonl", "--db", "copy.db"])).toMatchObject({ threads: 5, items: 2 });
    expect((await threadkeep(["export", "--db", "copy.db"])).out).toBe(lines);
    expect((await threadkeep(["restore", "--db", "copy.db"], { input: lines })).out).toContain(
      "Skipped 5 threads and 2 items",
    );
  });

  it("exports one user, and refuses an empty owner", async () => {
    await fill();
    const share = ["--owner", "alice", "--namespace", "users/alice"];
    expect(await json(["export", "alice.jsonl", ...share, "--db", "agent.db"])).toEqual({
      threads: 4,
      items: 1,
      problems: [],
    });
    expect((await threadkeep(["export", "all.jsonl", "--owner", "", "--db", "agent.db"])).status).toBe(1);
    expect(readdirSync(".").filter((name) => name.startsWith("all"))).toEqual([]);
  });

  it("exports the threads that are named, or nothing if one is not there", async () => {
    await fill();
    const named = ["--db", "agent.db", "--threads", "chat"];
    expect(await json(["export", "two.jsonl", ...named, "delta"])).toMatchObject({ threads: 2, items: 0 });
    expect(await threadkeep(["export", ...named, "misplaced.jsonl"])).toEqual({
      status: 1,
      out: "",
      err: 'error: There is no thread "misplaced.jsonl".\n',
    });
    expect((await threadkeep(["export", ...named, "--owner", "alice"])).status).toBe(2);
  });

  it("reads a file as editors save it, and names what is wrong with others", async () => {
    const lines = await fill();
    const saved = `\ufeff${lines.replaceAll("\n", "\r\n\r\n").replaceAll("\\u2028", "\u2028").trimEnd()}`;
    expect((await threadkeep(["restore", "--db", "copy.db"], { input: saved })).status).toBe(0);
    expect((await threadkeep(["export", "--db", "copy.db"])).out).toBe(lines);
    for (const [input, message] of [
      [lines.slice(0, -9), /Line \d+ is not JSON: the file is cut off/],
      [lines.slice(0, lines.lastIndexOf("{")), /cut off/],
    ]) {
      expect(await threadkeep(["restore", "--db", "copy.db"], { input })).toMatchObject({
        status: 1,
        err: expect.stringMatching(message),
      });
    }
  });

  it.each([
    ["text", "hello", /Line 1 is not JSON/],
    ["UTF-16", Buffer.from('\ufeff{"type":"start","format":1}', "utf16le"), /Line 1 is not UTF-8/],
    ["other JSON", '{"some":"json"}', /not the start of a Threadkeep export/],
    ["null", "null", /not the start of a Threadkeep export/],
    ["a newer format", '{"type":"start","format":2}', /Upgrade/],
    ["nothing", "", /empty/],
  ])("creates no database to restore %s", async (_, input, message) => {
    writeFileSync("file", input);
    for (const file of ["file", "-"]) {
      const result = await threadkeep(["restore", file, "--db", "new.db"], { input });
      expect(result).toMatchObject({ status: 1, err: expect.stringMatching(message) });
    }
    for (const file of ["absent", "."]) expect((await threadkeep(["restore", file, "--db", "new.db"])).status).toBe(1);
    expect(readdirSync(".")).toEqual(["file"]);
  });
});

describe.each(testSetups("sqlite"))("check", () => {
  const chat = `thread = (select thread from threadkeep_threads where id = '"chat"')`;

  it.each([
    ["a changed piece", `update threadkeep_pieces set body = replace(body, 'found', 'lost!') where ${chat}`],
    ["a removed piece", `delete from threadkeep_pieces where id = 2 and ${chat}`],
    ["a changed entry", `update threadkeep_entries set body = replace(body, 'input', 'outpu') where ${chat}`],
    ["a removed write", `delete from threadkeep_entries where seq = 2 and ${chat}`],
    ["changed metadata", `update threadkeep_threads set metadata = '[' where ${chat}`],
  ])("finds %s, which import leaves behind and a backup mends", async (_, sql) => {
    writeFileSync("backup.jsonl", await fill());
    damage(sql);
    expect(await json(["check", "--db", "agent.db"], 1)).toMatchObject({
      threads: 4,
      problems: [{ threadId: "chat" }],
    });
    expect(await json(["export", "rest.jsonl", "--db", "agent.db"], 1)).toMatchObject({
      threads: 4,
      problems: [{ threadId: "chat" }],
    });
    expect(await json(["import", "agent.db", "--db", "copy.db"], 1)).toMatchObject({
      threads: 4,
      problems: [{ threadId: "chat" }],
    });
    await json(["threads", "delete", "chat", "--db", "agent.db"]);
    await json(["restore", "backup.jsonl", "--db", "agent.db"]);
    expect((await threadkeep(["export", "--db", "agent.db"])).out).toBe(readFileSync("backup.jsonl", "utf8"));
  });

  it("finds a thread that has lost its row, and goes on past a damaged item", async () => {
    writeFileSync("backup.jsonl", await fill());
    damage(`delete from threadkeep_threads where ${chat}`);
    damage("update threadkeep_items set body = replace(body, 'line', 'lime')");
    const report = await json(["check", "--db", "agent.db"], 1);
    expect(report.problems).toMatchObject([
      { message: expect.stringContaining("row is missing") },
      { namespace: ["users", "alice"] },
    ]);
    expect(await json(["import", "agent.db", "--db", "copy.db"], 1)).toMatchObject({
      items: 1,
      problems: [{ key: "note" }],
    });
    await json(["store", "delete", "users/alice", "note", "--db", "agent.db"]);
    await json(["restore", "backup.jsonl", "--db", "agent.db"]);
    expect(await json(["check", "--db", "agent.db"])).toMatchObject({ threads: 5, items: 2 });
  });

  it("refuses an onProgress that is no function", async () => {
    const keep = await opened(SQLITE, "agent.db");
    await expect(keep.check({ onProgress: true })).rejects.toMatchObject({ code: "invalid_input" });
  });

  it("verifies the config", async () => {
    await fill();
    writeFileSync("langgraph.json", JSON.stringify({ store: { index: { dims: 3, embed: "./absent.js:embed" } } }));
    expect(await threadkeep(["check", "--db", "agent.db"])).toMatchObject({
      status: 0,
      err: expect.stringContaining("absent.js"),
    });
    writeFileSync("typo.json", JSON.stringify({ checkpointer: { ttl: { default_tll: 5 } } }));
    const typo = await threadkeep(["check", "--db", "agent.db", "--config", "typo.json"]);
    expect(typo).toMatchObject({ status: 1, err: expect.stringContaining("default_tll") });
  });
});
