import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { plain, select } from "@threadkeep/sql";
import { testSetups } from "@threadkeep/test-databases";
import Sqlite from "better-sqlite3";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  countOf,
  exercise,
  expectFailure,
  increment,
  openDatabase,
  openKeep,
  ownDatabase,
  runProcess,
} from "./support.js";

const filesBeside = (path) => readdirSync(dirname(path)).map((name) => join(dirname(path), name));
const diskUsed = (path) => filesBeside(path).reduce((total, file) => total + statSync(file).size, 0);

function handleOf(path) {
  const handle = new Sqlite(path);
  onTestFinished(() => handle.close());
  return handle;
}

describe.each(testSetups("sqlite"))("$name", (setup) => {
  it("opens a path, a file URL or memory, and refuses what is none of them", async () => {
    const path = await ownDatabase(setup);
    await increment(await openKeep(setup, { target: path }));
    expect(await countOf(await openKeep(setup, { target: pathToFileURL(path) }))).toBe(1);
    await exercise(await openKeep(setup, { target: ":memory:" }));
    for (const target of [
      "",
      " ",
      undefined,
      {},
      "postgres://user:secret@127.0.0.1/db",
      join(path, "..", "no", "db"),
    ]) {
      const error = await expectFailure(openKeep(setup, { target }), "invalid_config");
      expect(error.message).not.toContain("secret");
    }
    await expectFailure(openKeep(setup, { target: dirname(path) }), "unavailable", /cannot be opened/);
  });

  it("creates no file when told not to migrate", async () => {
    const target = await ownDatabase(setup);
    await expectFailure(openKeep(setup, { target, migrate: false }), "schema_mismatch", /no database/);
    expect(existsSync(target)).toBe(false);
  });

  it("syncs every commit and never waits inside SQLite, on its own handle and on the application's", async () => {
    const path = await ownDatabase(setup);
    const settingsOf = async (target) =>
      (await openDatabase(setup, { target })).transaction(() =>
        select(plain("select * from pragma_synchronous, pragma_busy_timeout")),
      );
    expect(await settingsOf(path)).toEqual([{ synchronous: 3, timeout: 0 }]);
    const handle = handleOf(path);
    handle.pragma("synchronous = off");
    expect(await settingsOf(handle)).toEqual([{ synchronous: 3, timeout: 0 }]);
  });

  it("leaves the application's handle open and as it was", async () => {
    const handle = handleOf(await ownDatabase(setup)).defaultSafeIntegers();
    handle.pragma("secure_delete = fast");
    const settings = () =>
      ["synchronous", "secure_delete", "busy_timeout", "journal_mode"].map((p) => handle.pragma(p));
    const before = settings();
    const keep = await openKeep(setup, { target: handle });
    await exercise(keep);
    expect((await keep.stats()).bytes).toBeGreaterThan(0);
    await keep.close();
    expect(settings()).toEqual(before);

    const other = await openKeep(setup, { target: handle });
    handle.close();
    await expectFailure(countOf(other), "closed", /handle/);
  });

  it("never joins or ends the application's transaction", async () => {
    const handle = handleOf(await ownDatabase(setup));
    const keep = await openKeep(setup, { target: handle });
    const impatient = await openKeep(setup, { target: handle, timeoutMs: 100 });
    handle.exec("create table mine (n); begin; insert into mine values (1)");
    const waiting = increment(keep);
    await expectFailure(increment(impatient), "unavailable", /transaction/);
    expect(handle.inTransaction).toBe(true);
    handle.exec("rollback");
    await waiting;
    expect([await countOf(keep), handle.prepare("select * from mine").all()]).toEqual([1, []]);
  });

  it("waits for a lock, reads meanwhile, and gives up in the end", async () => {
    const target = await ownDatabase(setup);
    const keep = await openKeep(setup, { target });
    const impatient = await openKeep(setup, { target, timeoutMs: 100 });
    const holder = handleOf(target).exec("begin immediate");
    const waiting = increment(keep);
    await expectFailure(increment(impatient), "unavailable", /locked/);
    expect(await countOf(impatient)).toBe(0);
    holder.exec("commit");
    await waiting;
    expect(await countOf(keep)).toBe(1);
  });

  it("refuses a file that is not a database or is cut short, and does not touch it", async () => {
    const target = await ownDatabase(setup);
    const notes = "These are my notes.\n".repeat(100);
    writeFileSync(target, notes);
    await expectFailure(openKeep(setup, { target }), "corrupt", /not a SQLite database/);
    expect([filesBeside(target), readFileSync(target, "utf8")]).toEqual([[target], notes]);

    writeFileSync(target, "");
    await (await openKeep(setup, { target })).close();
    truncateSync(target, 8192);
    await expectFailure(openKeep(setup, { target }), "corrupt", /damaged/);
  });

  it("reads a read-only file and refuses to write to it", async () => {
    const target = await ownDatabase(setup);
    const keep = await openKeep(setup, { target });
    await increment(keep);
    await keep.close();
    chmodSync(target, 0o444);
    chmodSync(dirname(target), 0o777);
    const body = `
      // Root may write to anything. Load SQLite first, while its files can be read.
      await open(":memory:");
      if (process.getuid() === 0) process.setuid(65534);
      const keep = await open(input, { sweeper: false });
      const error = await keep.store.put(["a"], "k", {}).catch(({ code, message }) => ({ code, message }));
      console.log(JSON.stringify({ error, item: await keep.store.get(["counters"], "n") }));`;
    expect(await runProcess(setup, body, target)).toMatchObject({
      error: { code: "unavailable", message: expect.stringMatching(/read-only/) },
      item: { value: { n: 1 } },
    });
  });

  it("keeps what it acknowledged when the file cannot grow", async () => {
    const target = await ownDatabase(setup);
    const body = `
      const keep = await open(input, { sweeper: false });
      let written = 0;
      try {
        for (; ; written++) await keep.store.put(["a"], "k" + written, { text: crypto.randomUUID().repeat(1000) });
      } catch ({ code, message }) {
        console.log(JSON.stringify({ written, code, message }));
      }`;
    const { written, ...error } = await runProcess(setup, body, target, "ulimit -f 4096");
    expect(error).toEqual({ code: "unavailable", message: expect.stringMatching(/full/) });
    const keep = await openKeep(setup, { target });
    expect(written).toBeGreaterThan(5);
    expect(await keep.store.search(["a"], { limit: 1000 })).toHaveLength(written);
    await exercise(keep);
  });

  it("writes again once a full database has room", async () => {
    const handle = handleOf(await ownDatabase(setup));
    const keep = await openKeep(setup, { target: handle });
    const put = () => keep.checkpointer.put({ threadId: "t", values: { text: "x".repeat(100_000) } });
    handle.pragma("max_page_count = 1");
    await expectFailure(put(), "unavailable", /full/);
    expect(await keep.threads.get("t")).toBeNull();
    handle.pragma("max_page_count = 100000");
    await put();
    expect((await keep.checkpointer.get({ threadId: "t" })).values.text).toHaveLength(100_000);
  });

  it("gives a deleted thread's space back while it is open", async () => {
    const target = await ownDatabase(setup);
    const keep = await openKeep(setup, { target });
    await keep.checkpointer.put({ threadId: "t", values: { text: randomBytes(5_000_000).toString("hex") } });
    expect(diskUsed(target)).toBeGreaterThan(10_000_000);
    await keep.threads.delete("t");
    expect(diskUsed(target)).toBeLessThan(200_000);
  });

  it("leaves a small thread's space to the next sweep", async () => {
    const target = await ownDatabase(setup);
    const keep = await openKeep(setup, { target });
    await keep.checkpointer.put({ threadId: "t", values: { text: randomBytes(150_000).toString("hex") } });
    await keep.threads.delete("t");
    expect(diskUsed(target)).toBeGreaterThan(300_000);
    await keep.sweep();
    expect(diskUsed(target)).toBeLessThan(200_000);
  });

  it("leaves no byte of what was erased, even where rows moved between pages", async () => {
    const target = await ownDatabase(setup);
    const keep = await openKeep(setup, { target });
    const owners = Array.from({ length: 8 }, (_, index) => `secret-of-${index}`);
    for (let round = 0; round < 60; round++) {
      const writes = owners.flatMap((owner, index) => {
        const { store, checkpointer } = keep.scope({ owner, namespace: [owner] });
        const values = { text: owner.repeat(1 + ((round * 7 + index * 13) % 40)) };
        return [
          store.put([owner], `k${round % 25}`, values),
          checkpointer.put({ threadId: owner + (round % 9), values }),
        ];
      });
      await Promise.all(writes);
    }
    await keep.close();
    for (const [index, owner] of owners.entries()) {
      expect(readFileSync(target).includes(owner)).toBe(true);
      const eraser = await openKeep(setup, { target });
      expect(await eraser.stats()).toMatchObject({ threads: 9 * (8 - index), items: 25 * (8 - index) });
      await eraser.erase({ owner, namespace: [owner] });
      await eraser.close();
      expect(filesBeside(target).filter((file) => readFileSync(file).includes(owner))).toEqual([]);
    }
  });

  it("shares a file with the official saver", async () => {
    const target = await ownDatabase(setup);
    const saver = new SqliteSaver(handleOf(target));
    const checkpoint = { v: 4, id: "1", ts: "", channel_values: { n: 1 }, channel_versions: {}, versions_seen: {} };
    const config = await saver.put({ configurable: { thread_id: "t" } }, checkpoint, {});
    await exercise(await openKeep(setup, { target }));
    expect((await saver.getTuple(config)).checkpoint).toEqual(checkpoint);
  });
});
