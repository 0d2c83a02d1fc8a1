import { execute, select } from "@threadkeep/sql";
import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it } from "vitest";
import { AWKWARD_TEXT, expectFailure, openDatabase, sharedDatabase } from "./support.js";

const thread = Buffer.from([0, 39, 92, 255, 32]);

function pieces(db) {
  const { kysely, dialect } = db.sql;
  const ids = db.sql.compile(kysely.selectFrom("pieces").select("id").orderBy("id"));
  return {
    insert: (id, body = "") => db.sql.compile(kysely.insertInto("pieces").values({ thread, id, checksum: 0, body })),
    set: (id, checksum) => db.sql.compile(kysely.updateTable("pieces").set({ checksum }).where("id", "=", id)),
    locked: (id) => db.sql.compile(dialect.lock(kysely.selectFrom("pieces").selectAll().where("id", "=", id))),
    ids: async () => (await db.query(ids)).map(({ id }) => id),
  };
}

const guard = (statement) => ({ ...statement, guard: true });

describe.each(testSetups())("the database layer on $name", (setup) => {
  const place = sharedDatabase(setup);

  it("returns text, bytes and numbers as they went in", async () => {
    const db = await openDatabase(setup, place());
    const { insert, locked } = pieces(db);
    const largest = "한".repeat(2 * 1024 * 1024);
    await db.batch([insert(Number.MAX_SAFE_INTEGER, AWKWARD_TEXT), insert(-1, largest), insert(0)]);
    expect(await db.query(locked(Number.MAX_SAFE_INTEGER))).toEqual([
      { thread, id: Number.MAX_SAFE_INTEGER, checksum: 0, body: AWKWARD_TEXT },
    ]);
    expect((await db.query(locked(-1)))[0].body === largest).toBe(true);
    expect((await db.query(locked(0)))[0].body).toBe("");
    const totals = db.sql.kysely
      .selectFrom("pieces")
      .select((eb) => [eb.fn.sum("id").as("sum"), eb.fn.countAll().as("count"), db.sql.now.as("now")]);
    const [{ now, ...numbers }] = await db.query(db.sql.compile(totals));
    expect(numbers).toEqual({ sum: Number.MAX_SAFE_INTEGER - 1, count: 3 });
    expect(Number.isInteger(now) && Math.abs(now - Date.now()) < 60_000).toBe(true);
  });

  it("commits a batch whole or not at all", async () => {
    const db = await openDatabase(setup, place());
    const { insert, set, ids } = pieces(db);
    expect(await db.batch([insert(1)])).toBe(true);
    expect(await db.batch([insert(2), insert(1)])).toBe(false);
    expect(await db.batch([insert(3), guard(set(9, 0)), insert(4)])).toBe(false);
    // A guard passes if it matches, even where it changes nothing; a statement that is no guard need not match.
    expect(await db.batch([guard(set(1, 0)), set(9, 0), insert(5)])).toBe(true);
    expect(await ids()).toEqual([1, 5]);
  });

  it("rejects a batch for any one of its guards, however many it has", async () => {
    const db = await openDatabase(setup, place());
    const { insert, set, ids } = pieces(db);
    await db.batch([insert(1)]);
    for (let count = 1; count <= 6; count++) {
      for (let failing = 0; failing < count; failing++) {
        const guards = Array.from({ length: count }, (_, at) => guard(set(at === failing ? 9 : 1, at)));
        expect(await db.batch([insert(2), ...guards, insert(3)])).toBe(false);
      }
    }
    expect(await ids()).toEqual([1]);
  });

  it("rolls a transaction back and passes on what its steps throw", async () => {
    const db = await openDatabase(setup, place());
    const { insert, ids } = pieces(db);
    // It looks like the database's own errors, and must still not be retried.
    for (const code of ["SQLITE_BUSY", "ECONNRESET"]) {
      const error = Object.assign(new Error("mine"), { code });
      const failing = db.transaction(function* () {
        yield [insert(1)];
        throw error;
      });
      await expect(failing).rejects.toBe(error);
    }
    await db.batch([insert(2)]);
    expect(await ids()).toEqual([2]);
  });

  it("starts steps over after a duplicate key or a deadlock", async () => {
    const db = await openDatabase(setup, place());
    const { insert, set, locked } = pieces(db);
    const bump = (...order) =>
      db.transaction(function* () {
        for (const id of order) {
          const [row] = yield* select(locked(id));
          expect((yield* execute(row ? set(id, row.checksum + 1) : insert(id))).changed).toBe(1);
        }
      });
    await Promise.all([bump(1), bump(1), bump(1), bump(2)]);
    await Promise.all([bump(1, 2), bump(2, 1)]);
    expect([...(await db.query(locked(1))), ...(await db.query(locked(2)))].map((row) => row.checksum)).toEqual([4, 2]);
  });

  it("reports its size, and refuses calls after closing", async () => {
    const db = await openDatabase(setup, place());
    expect(await db.bytes()).toBeGreaterThan(4096);
    await db.close();
    await expectFailure(pieces(db).ids(), "closed");
  });
});
