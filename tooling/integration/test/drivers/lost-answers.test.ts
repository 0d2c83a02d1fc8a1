import { select } from "@threadkeep/sql";
import { runSql } from "@threadkeep/test-databases";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  countOf,
  expectFailure,
  increment,
  openDatabase,
  openKeep,
  proxyTo,
  serverSetups,
  sharedDatabase,
} from "./support.js";

describe.each(serverSetups())("commits whose answer is lost on $name", (setup) => {
  const place = sharedDatabase(setup);

  async function counterBehindProxy(options = {}) {
    const where = place();
    const proxy = await proxyTo(where.target);
    const db = await openDatabase(setup, { ...where, target: proxy.url, ...options });
    const { kysely } = db.sql;
    await runSql(where.target, `insert into ${where.tablePrefix}sweeps values (7, 0, 0, 0, 0)`);
    const add = db.sql.compile(kysely.updateTable("sweeps").set((eb) => ({ done: eb("done", "+", 1) })));
    const read = db.sql.compile(kysely.selectFrom("sweeps").select("done"));
    const receipts = `${where.tablePrefix}receipts`;
    return {
      db,
      proxy,
      add,
      read,
      receipts,
      run: (sql) => runSql(where.target, sql),
      count: async () => (await runSql(where.target, `select done from ${where.tablePrefix}sweeps`))[0].done,
    };
  }

  it("applies each public write once, with no false conflict", async () => {
    const where = place();
    const proxy = await proxyTo(where.target);
    const keep = await openKeep(setup, { ...where, target: proxy.url });
    const losing = async (write) => (await Promise.all([proxy.dropCommitAnswer(), write()]))[1];
    await losing(() => increment(keep));
    await losing(() => increment(keep));
    expect(await countOf(keep)).toBe(2);

    await losing(() => keep.store.put(["a"], "k", { n: 1 }, { ifVersion: null }));
    const { version } = await keep.store.get(["a"], "k");
    await losing(() => keep.store.put(["a"], "k", { n: 2 }, { ifVersion: version }));

    const run = keep.checkpointer.run("t");
    await run.get();
    const first = await losing(() => run.put({ values: { turn: 1 } }));
    const second = await losing(() => run.put({ parentId: first, values: { turn: 2 } }));
    const ids = [];
    for await (const { id } of keep.checkpointer.list({ threadId: "t" })) ids.push(id);
    expect(ids).toEqual([second, first]);
  });

  it("returns what a transaction had computed, without running it again", async () => {
    const { db, proxy, add, read, count } = await counterBehindProxy();
    let attempts = 0;
    for (const expected of [1, 2]) {
      const lost = proxy.dropCommitAnswer();
      const rows = await db.transaction(function* () {
        attempts++;
        yield [add];
        return yield* select(read);
      });
      await lost;
      expect([rows, attempts, await count()]).toEqual([[{ done: expected }], expected, expected]);
    }
  });

  it("applies a batch once when its first try reaches the server after its second", async () => {
    const { db, proxy, add, count } = await counterBehindProxy();
    for (const expected of [1, 2]) {
      const held = proxy.holdRequest((request) => request.includes("sweeps"));
      expect(await db.batch([add])).toBe(true);
      await (await held)();
      expect(await count()).toBe(expected);
    }
  });

  it("stops a first try that arrives only after its process has closed", async () => {
    const { db, proxy, add, count } = await counterBehindProxy();
    const held = proxy.holdRequest((request) => request.includes("sweeps"));
    expect(await db.batch([add])).toBe(true);
    await db.close();
    await (await held)();
    expect(await count()).toBe(1);
  });

  it("waits for a commit that is still on its way", async () => {
    const { db, proxy, add, count } = await counterBehindProxy();
    let attempts = 0;
    await db.transaction(function* () {
      attempts++;
      yield [add];
      void proxy.holdRequest(() => true).then((deliver) => setTimeout(deliver, 100));
    });
    expect([attempts, await count()]).toEqual([1, 1]);
  });

  it.each(["a statement", "its commit"])(
    "starts over when a transaction goes silent before %s, once the server has freed its locks",
    async (next) => {
      const { db, proxy, add, read, count } = await counterBehindProxy({ silenceMs: 500, timeoutMs: 100_000 });
      let attempts = 0;
      await db.transaction(function* () {
        yield [add];
        if (attempts++ > 0) return;
        proxy.silence();
        proxy.resume();
        if (next === "a statement") yield [read];
      });
      expect(attempts).toBeGreaterThan(1);
      expect(await count()).toBe(1);
    },
  );

  it("takes a TLS error in mid-request for a lost answer, not for a wrong setting", async () => {
    const { createDriver } = await import(setup.driver);
    const driver = createDriver(place().target);
    onTestFinished(() => driver.close());
    const error = Object.assign(new Error("bad record"), { code: "ERR_SSL_DECRYPTION_FAILED_OR_BAD_RECORD_MAC" });
    expect(driver.classify(error).kind).toBe("lost");
  });

  it("says so when it cannot find out", async () => {
    const { db, proxy, add, count } = await counterBehindProxy({ silenceMs: 100_000, timeoutMs: 200 });
    void proxy.dropCommitAnswer().then(() => proxy.refuse());
    await expectFailure(db.batch([add]), "unavailable", /may or may not have been committed/);
    proxy.resume();
    expect(await db.batch([add])).toBe(true);
    expect(await count()).toBe(2);
  });

  it("keeps writing after its receipts were removed, rolled back or moved on", async () => {
    const { db, add, count, run, receipts } = await counterBehindProxy();
    await db.batch([add]);
    for (const damage of [
      `delete from ${receipts}`,
      ...[-1, 5].map((by) => `update ${receipts} set counter = counter + ${by}`),
    ]) {
      await run(damage);
      expect(await db.batch([add])).toBe(true);
      await run(damage);
      await db.transaction(function* () {
        yield [add];
      });
    }
    expect(await count()).toBe(7);
  });

  it("removes its receipts on close, and sweeps only those of processes long gone", async () => {
    const { db, add, run, receipts } = await counterBehindProxy({ clockOffset: () => 1e12 });
    await run(`insert into ${receipts} values ('gone', 5, 0)`);
    await db.batch([add]);
    await db.batch([add]);
    await db.sweepReceipts();
    expect((await run(`select counter from ${receipts}`)).map(({ counter }) => Number(counter))).toEqual([2]);
    await db.close();
    expect(await run(`select * from ${receipts}`)).toEqual([]);
  });

  it("spends no round trip on receipts", async () => {
    const { db, proxy, add } = await counterBehindProxy();
    const before = proxy.roundTrips;
    await db.batch([{ ...add, guard: true }, add, add]);
    expect(proxy.roundTrips - before).toBe(1);
  });
});
