import { isDeepStrictEqual } from "node:util";
import { collect, noise, outcomeOf, range, say, turnsOf } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import { addStep } from "./processes/ledger.mjs";
import { faultTest, rawSql } from "./support.js";

const LARGE = { text: noise(1, 2_500_000) };

/** For each table: the columns that tell its rows apart here, and the one that holds content. */
const TABLES = {
  threadkeep_entries: [["seq", "part"], "body"],
  threadkeep_pieces: [["id"], "body"],
  threadkeep_item_parts: [["part"], "chunk"],
  threadkeep_items: [["chunks"], "body"],
};

const DAMAGE = {
  removed: (table) => `delete from ${table}`,
  "cut short": (table, column) => `update ${table} set ${column} = substr(${column}, 1, length(${column}) - 2)`,
  // Still well-formed, so only a checksum can tell.
  altered: (table, column) => `update ${table} set ${column} = replace(replace(${column}, '1', '2'), 'e', 'a')`,
};

const READS = {
  newest: ({ checkpointer }) => checkpointer.get({ threadId: "t" }),
  named: ({ checkpointer }) => checkpointer.get({ threadId: "t", checkpointId: "step 3" }),
  history: ({ checkpointer }) => collect(checkpointer.list({ threadId: "t" })),
  replayed: ({ checkpointer }) => checkpointer.channelHistory({ threadId: "t" }, ["replayed"]),
  small: ({ store }) => store.get(["a"], "small"),
  large: ({ store }) => store.get(["a"], "large"),
};

async function readAll(keep) {
  const results = {};
  for (const [name, read] of Object.entries(READS)) {
    results[name] = await read(keep).catch((error) => (error.code === "corrupt" ? "corrupt" : Promise.reject(error)));
  }
  return results;
}

faultTest("whichever row is removed or damaged, a read is right or corrupt, never smaller", async (context) => {
  const { setup, target, count } = context;
  const writer = await context.open();
  for (const step of range(5)) {
    await addStep(writer, "t");
    if (step === 2) await writer.threads.prune(["t"]);
  }
  await writer.store.put(["a"], "small", { text: "seventeen 17" });
  await writer.store.put(["a"], "large", LARGE);
  const intact = await readAll(writer);
  expect(Object.values(intact)).not.toContain("corrupt");

  for (const [table, [keys, column]] of Object.entries(TABLES)) {
    await rawSql(setup, target, `create table spare as select * from ${table}`);
    const rows = await rawSql(setup, target, `select ${keys} from ${table} where ${column} <> ''`);
    expect(rows.length, table).toBeGreaterThan(0);
    for (const row of rows) {
      const where = `where ${keys.map((key) => `${key} = ${row[key]}`).join(" and ")}`;
      for (const [damage, statement] of Object.entries(DAMAGE)) {
        // An item's only row is all there is of it, so its removal is a delete.
        if (table === "threadkeep_items" && damage === "removed") continue;
        await rawSql(setup, target, `${statement(table, column)} ${where}`);
        const reader = await context.open();
        const results = await readAll(reader);
        const wrong = Object.keys(READS).filter(
          (name) => results[name] !== "corrupt" && !isDeepStrictEqual(results[name], intact[name]),
        );
        expect(wrong, `${table} ${where}: ${damage}`).toEqual([]);
        expect((await reader.check()).problems, `${table} ${where}: ${damage}`).toHaveLength(1);
        await reader.close();
        await rawSql(
          setup,
          target,
          `delete from ${table} ${where}`,
          `insert into ${table} select * from spare ${where}`,
        );
        count("rows removed or damaged");
      }
    }
    await rawSql(setup, target, "drop table spare");
  }
  expect(await readAll(await context.open())).toEqual(intact);
});

faultTest(
  "a prune or a copy does not hide damage, and what is damaged can be deleted",
  async ({ setup, target, open }) => {
    const writer = await open();
    for (const _ of range(5)) await addStep(writer, "t");
    await writer.store.put(["a"], "large", LARGE);
    await rawSql(setup, target, "delete from threadkeep_entries where part = 2", "delete from threadkeep_item_parts");
    const keep = await open();
    await outcomeOf(keep.threads.prune(["t"]));
    expect((await readAll(keep)).replayed).toBe("corrupt");
    if ((await outcomeOf(keep.threads.copy("t", "copy"))) === "ok") {
      expect(await outcomeOf(keep.checkpointer.channelHistory({ threadId: "copy" }, ["replayed"]))).toBe("corrupt");
    }
    for (const id of ["t", "copy"]) await keep.threads.delete(id);
    await keep.store.delete(["a"], "large");
    expect(await keep.check()).toEqual({ threads: 0, checkpoints: 0, items: 0, problems: [] });
  },
);

faultTest("a damaged thread fails one sweep, and the next goes past it", async ({ setup, target, open }) => {
  let offset = 0;
  const keep = await open({ clockOffset: () => offset });
  await keep.threads.create("damaged", { ttl: 1, strategy: "keep_latest" });
  await say(keep, "damaged", ["a", "b"]);
  await rawSql(setup, target, "update threadkeep_entries set body = 'x'");
  await keep.threads.create("sound", { ttl: 2, strategy: "keep_latest" });
  await say(keep, "sound", ["a", "b"]);
  await say(keep, "expired", ["a"], { ttl: 2 });
  offset = 600_000;
  expect([await outcomeOf(keep.sweep()), await outcomeOf(keep.sweep())]).toEqual(["corrupt", "ok"]);
  expect(await keep.stats()).toMatchObject({ threads: 2, checkpoints: 3 });
  expect(await turnsOf(keep, "sound")).toEqual(["a", "b"]);
});

faultTest(
  "an id whose thread row was removed by hand never shows the old state, and can be deleted",
  async ({ setup, target, open }) => {
    await say(await open(), "t", [noise(1, 500), "old"]);
    await rawSql(setup, target, "delete from threadkeep_threads");
    const keep = await open();
    expect(await turnsOf(keep, "t")).toBeUndefined();
    await say(keep, "t", ["new"]);
    expect(["corrupt", ["new"]]).toContainEqual(await turnsOf(await open(), "t").catch((error) => error.code));
    await keep.threads.delete("t");
    await say(keep, "t", ["new"]);
    expect(await collect((await open()).checkpointer.list())).toMatchObject([{ values: { turns: ["new"] } }]);
    expect((await keep.check()).problems).toEqual([]);
  },
);
