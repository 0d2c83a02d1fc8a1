import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  countOf,
  execute,
  exercise,
  expectFailure,
  increment,
  isPostgres,
  openKeep,
  runProcess,
  sharedDatabase,
  uniqueName,
} from "./support.js";

describe.each(testSetups())("migrations on $name", (setup) => {
  const place = sharedDatabase(setup);
  const scriptFor = async (options) => (await import(setup.driver)).migrationSql(options);

  it("lets 8 processes open an empty database at once, and each exit without closing", async () => {
    const where = { ...place(), ...(isPostgres(setup) && { schema: uniqueName() }) };
    const { target, ...options } = where;
    const body = `
      const { readdirSync, writeFileSync } = await import("node:fs");
      writeFileSync(input.gate + "/" + process.pid, "");
      while (readdirSync(input.gate).length < 8) await new Promise((resolve) => setTimeout(resolve, 5));
      const keep = await open(input.target, input.options);
      await keep.store.update(["counters"], "n", (value) => ({ n: (value?.n ?? 0) + 1 }));
      console.log(true);`;
    const gate = await mkdtemp(join(tmpdir(), "threadkeep-gate-"));
    onTestFinished(() => rm(gate, { recursive: true }));
    await Promise.all(Array.from({ length: 8 }, () => runProcess(setup, body, { gate, target, options })));
    expect(await countOf(await openKeep(setup, where))).toBe(8);
  });

  it("finishes a migration that stopped halfway", async () => {
    const { target, tablePrefix } = place();
    const statements = (await scriptFor({ tablePrefix })).split(";\n");
    await execute(setup, target, statements.slice(0, statements.length >> 1).join(";"));
    await expectFailure(openKeep(setup, { target, tablePrefix, migrate: false }), "schema_mismatch", /migrate/);
    await exercise(await openKeep(setup, { target, tablePrefix }));
  });

  it("exports SQL that does the same, and can be run twice", async () => {
    const { target, ...names } = { ...place(), ...(isPostgres(setup) && { schema: uniqueName() }) };
    await execute(setup, target, await scriptFor(names));
    await execute(setup, target, await scriptFor(names));
    await exercise(await openKeep(setup, { target, ...names, migrate: false }));
  });

  it("runs beside a newer schema, unless that is marked as breaking", async () => {
    const where = place();
    const migrations = `${where.tablePrefix}migrations`;
    await increment(await openKeep(setup, where));
    await execute(setup, where.target, `insert into ${migrations} values (2, 0, 0)`);
    await increment(await openKeep(setup, where));
    await execute(setup, where.target, `insert into ${migrations} values (3, 1, 0)`);
    for (const migrate of [true, false]) {
      await expectFailure(openKeep(setup, { ...where, migrate }), "schema_mismatch", /version 3.*Upgrade/);
    }
    await execute(setup, where.target, `delete from ${migrations} where version = 3`);
    expect(await countOf(await openKeep(setup, where))).toBe(2);
  });

  it("notices a table that was dropped", async () => {
    const where = place();
    const keep = await openKeep(setup, where);
    await execute(setup, where.target, `drop table ${where.tablePrefix}threads`);
    await expectFailure(keep.threads.get("t"), "schema_mismatch");
    await expectFailure(openKeep(setup, where), "schema_mismatch");
  });

  it("does not adopt another program's table of the same name", async () => {
    const where = place();
    const table = `${where.tablePrefix}pieces`;
    await execute(setup, where.target, `create table ${table} (title text); insert into ${table} values ('mine')`);
    await expectFailure(openKeep(setup, where), "schema_mismatch", /tablePrefix/);
    expect(await execute(setup, where.target, `select * from ${table}`)).toEqual([{ title: "mine" }]);
  });

  it("takes any prefix and schema as text, up to the longest", async () => {
    const awkward = `A.'"\`\\?$1;-- 한 `;
    const tablePrefix = awkward + "x".repeat(32 - Buffer.byteLength(awkward));
    const where = { target: place().target, tablePrefix, ...(isPostgres(setup) && { schema: awkward }) };
    const keep = await openKeep(setup, where);
    await exercise(keep);
    expect((await keep.stats()).bytes).toBeGreaterThan(0);
    const { target, ...names } = where;
    const script = await scriptFor(names);
    await execute(setup, target, script);
    for (const [name] of script.matchAll(/(?<=x{8})\w+/g)) expect(32 + name.replace(/^x+/, "").length).toBeLessThan(64);
  });

  it("refuses names that a database would cut short or cannot hold", async () => {
    const { target } = place();
    for (const tablePrefix of ["x".repeat(33), "한".repeat(11), "a\0", "😀"]) {
      await expectFailure(openKeep(setup, { target, tablePrefix }), "invalid_config", /tablePrefix/);
    }
    const schema = isPostgres(setup) ? "x".repeat(64) : "other";
    await expectFailure(openKeep(setup, { target, schema }), "invalid_config", /schema/);
  });
});
