import { createDriver, open as openPostgres } from "@threadkeep/postgres";
import { openKeep } from "@threadkeep/sql";
import { open as openSqlite } from "@threadkeep/sqlite";
import { runSql, testSetups } from "@threadkeep/test-databases";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";

const VECTORS = { east: [1, 0], north: [0, 2], between: [3, 4], zeros: [0, 0] };
const INDEXED = {
  sweeper: false,
  config: { store: { index: { dims: 2, fields: ["text"] } } },
  embed: async (texts) => texts.map((text) => VECTORS[text]),
};

async function fill({ store }) {
  for (const text of Object.keys(VECTORS)) await store.put(["n"], text, { text });
}

async function expectScores({ store }) {
  const found = await store.search(["n"], { query: "east" });
  expect(found.map(({ key }) => key)).toEqual(["east", "between", "zeros", "north"]);
  expect(found.map(({ score }) => score)).toEqual([1, 0.6, 0, 0].map((score) => expect.closeTo(score, 6)));
}

afterEach(() => vi.restoreAllMocks());

describe.each(testSetups("postgres"))("searches on $name", (setup) => {
  it("open installs pgvector for a store.index, also from several instances at once", async () => {
    const { target, drop } = await setup.create();
    onTestFinished(drop);
    const keeps = await Promise.all([1, 2, 3].map(() => openPostgres(target, INDEXED)));
    await Promise.all(keeps.map((keep) => keep.close()));
    expect(await runSql(target, "select extname from pg_extension where extname = 'vector'")).toHaveLength(1);
  });

  const columnType = async (target) => {
    const rows = await runSql(
      target,
      "select udt_name from information_schema.columns where column_name = 'embedding'",
    );
    return rows[0].udt_name;
  };

  it("an empty table takes pgvector's type, under instances that keep running", async () => {
    const { target, drop } = await setup.create();
    onTestFinished(drop);
    const options = { ...INDEXED, tablePrefix: `$$ '"; ` };
    await (await openPostgres(target, { tablePrefix: options.tablePrefix })).close();
    await using earlier = await openPostgres(target, { ...options, migrate: false });
    await fill(earlier);
    await expectScores(earlier);
    await earlier.store.deleteNamespace(["n"]);
    expect(await columnType(target)).toBe("_float4");
    await using later = await openPostgres(target, options);
    expect(await columnType(target)).toBe("vector");
    for (const keep of [later, earlier]) {
      await fill(keep);
      await expectScores(keep);
    }
  });

  it("a table that has rows, or is in use for long, keeps its type until the documented statement", async () => {
    const { target, drop } = await setup.create();
    onTestFinished(drop);
    await (await openPostgres(target)).close();
    const backup = new pg.Client(target);
    await backup.connect();
    await backup.query("begin; select from threadkeep_item_parts");
    await using keep = await openPostgres(target, INDEXED);
    await fill(keep);
    await backup.end();
    await (await openPostgres(target, INDEXED)).close();
    expect(await columnType(target)).toBe("_float4");
    await runSql(target, "alter table threadkeep_item_parts alter embedding type vector");
    await expectScores(keep);
  });

  it("a search finds a range that stops being crowded between its statements", async () => {
    const { target, drop } = await setup.create();
    onTestFinished(drop);
    const driver = createDriver(target);
    await using keep = await openKeep(() => driver, { sweeper: false });
    const put = (_, key) => ({ type: "put", namespace: ["n"], key: `${key}`, value: {} });
    await keep.store.batch(Array.from({ length: 1001 }, put));
    const removal = { sql: `delete from threadkeep_items where address = '["n","0"]'`, parameters: [] };
    const read = driver.read.bind(driver);
    driver.read = (steps) =>
      read(
        (function* () {
          const first = yield steps.next([]).value;
          yield [removal];
          let next = steps.next(first);
          while (!next.done) next = steps.next(yield next.value);
          return next.value;
        })(),
      );
    expect(await keep.store.search(["n"])).toHaveLength(10);
  });

  it("the same rows serve before and after pgvector is installed, in any schema", async () => {
    const { target, drop } = await setup.create();
    onTestFinished(drop);
    await (await openPostgres(target)).close();
    await using keep = await openPostgres(target, { ...INDEXED, migrate: false });
    await fill(keep);
    await expectScores(keep);
    await runSql(target, 'create schema "Ext ensions"');
    await runSql(target, 'create extension vector schema "Ext ensions"');
    await expectScores(keep);
    const later = performance.now() + 61_000;
    vi.spyOn(performance, "now").mockReturnValue(later);
    await expectScores(keep);
    // Only a search that uses the extension can notice that one of its functions is gone.
    await runSql(
      target,
      'alter function "Ext ensions".inner_product("Ext ensions".vector, "Ext ensions".vector) rename to gone',
    );
    await expect(keep.store.search(["n"], { query: "east" })).rejects.toMatchObject({ name: "ThreadkeepError" });
  });
});

describe.each(testSetups("sqlite"))("the store's rows on $name", (setup) => {
  async function openBoth() {
    const { target, drop } = await setup.create();
    let offset = 0;
    const keep = await openSqlite(target, { ...INDEXED, clockOffset: () => offset });
    const db = new Sqlite(target);
    onTestFinished(async () => {
      db.close();
      await keep.close();
      await drop();
    });
    const advance = (minutes) => {
      offset += minutes * 60_000;
    };
    return { keep, db, advance };
  }

  it("a handle without sqlite-vec gives the same scores", async () => {
    const { keep, db } = await openBoth();
    await fill(keep);
    await expectScores(keep);
    await using borrowed = await openSqlite(db, INDEXED);
    await expectScores(borrowed);
  });

  it("no way of replacing or removing an item leaves its chunks or vectors", async () => {
    const { keep, db, advance } = await openBoth();
    const { store } = keep;
    const parts = () => db.prepare("select count(*) from threadkeep_item_parts").pluck().get();
    const expired = (then) => () => {
      advance(2);
      return then();
    };
    for (const remove of [
      () => store.put(["n"], "k", {}),
      () => store.update(["n"], "k", () => ({})),
      () => store.delete(["n"], "k"),
      () => store.deleteNamespace(["n"]),
      expired(() => store.put(["n"], "k", {}, { ifVersion: null })),
      expired(() => keep.erase({ namespace: ["n"] })),
      expired(() => keep.sweep()),
    ]) {
      await store.put(["n"], "k", { text: "east", large: "x".repeat(100_000) }, { ttl: 1 });
      expect(parts()).toBe(2);
      await remove();
      expect(parts()).toBe(0);
    }
  });

  it("a missing vector is corrupt, never a smaller result, and a put repairs it", async () => {
    const { keep, db } = await openBoth();
    await using borrowed = await openSqlite(db, INDEXED);
    await fill(keep);
    await keep.store.put(["n"], "two", ["east", "north"], { index: ["[*]"] });
    db.exec("delete from threadkeep_item_parts where part = 1");
    for (const { store } of [keep, borrowed]) {
      await expect(store.search(["n"], { query: "north" })).rejects.toMatchObject({ code: "corrupt" });
    }
    await keep.store.put(["n"], "two", {});
    await expectScores(keep);
  });

  it("a damaged address is corrupt, not an absent item, and fails only its own get", async () => {
    const { keep, db } = await openBoth();
    await fill(keep);
    db.exec("update threadkeep_items set address = replace(address, 'east', 'west')");
    const [east, north] = await Promise.allSettled([keep.store.get(["n"], "east"), keep.store.get(["n"], "north")]);
    expect([east.reason?.code, north.value?.key]).toEqual(["corrupt", "north"]);
  });

  it("reads within the slack write nothing", async () => {
    const { keep, db, advance } = await openBoth();
    await keep.store.put(["n"], "k", {}, { ttl: 100 });
    const commits = () => db.pragma("data_version", { simple: true });
    const before = commits();
    advance(0.5);
    await Promise.all([keep.store.get(["n"], "k"), keep.store.search(["n"])]);
    expect(commits()).toBe(before);
    advance(1);
    await keep.store.get(["n"], "k");
    expect(commits()).not.toBe(before);
  });
});
