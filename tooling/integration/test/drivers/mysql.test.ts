import { createDatabase, runSql, startServer, testSetups } from "@threadkeep/test-databases";
import mysql from "mysql2";
import mysqlPromise from "mysql2/promise";
import { describe, expect, it, onTestFinished } from "vitest";
import { countOf, exercise, expectFailure, increment, openDatabase, openKeep, sharedDatabase } from "./support.js";
import { makeCertificate, withParameters } from "./tls.js";

function poolOf(uri, options = {}) {
  const pool = mysql.createPool({ uri, ...options });
  onTestFinished(() => pool.promise().end());
  return pool;
}

describe.each(testSetups("mysql", "mariadb"))("$name", (setup) => {
  const place = sharedDatabase(setup);

  it.each([
    ["of one", { connectionLimit: 1 }],
    ["that takes several statements", { multipleStatements: true }],
    ["that does not queue", { connectionLimit: 1, waitForConnections: false }],
    ["that resets connections", { resetOnRelease: true }],
    ["with its own row shapes", { rowsAsArray: true, nestTables: true, typeCast: () => 0, namedPlaceholders: true }],
    ["with numbers as text", { supportBigNumbers: true, bigNumberStrings: true, typeCast: false }],
    ["in latin1", { charset: "latin1" }],
    ["in a character set with backslashes inside characters", { charset: "sjis" }],
  ])("works on the application's pool %s, and leaves it open", async (_, options) => {
    const where = place();
    const pool = poolOf(where.target, options);
    const keep = await openKeep(setup, { ...where, target: pool });
    await Promise.all([exercise(keep), exercise(keep), increment(keep), increment(keep)]);
    expect(await countOf(keep)).toBe(2);
    await keep.close();
    await expect.poll(async () => (await pool.promise().query("select 1"))[0]).toHaveLength(1);
  });

  it("takes a promise pool, and says when it has ended", async () => {
    const where = place();
    const pool = mysqlPromise.createPool(where.target);
    const keep = await openKeep(setup, { ...where, target: pool });
    await exercise(keep);
    await pool.end();
    await expectFailure(countOf(keep), "closed", /pool/);
  });

  it("passes a guard that changes nothing on a pool that counts only changed rows", async () => {
    const where = place();
    const db = await openDatabase(setup, { ...where, target: poolOf(where.target, { flags: ["-FOUND_ROWS"] }) });
    const touch = (version) => ({
      ...db.sql.compile(db.sql.kysely.updateTable("migrations").set({ breaking: 1 }).where("version", "=", version)),
      guard: true,
    });
    expect([await db.batch([touch(1)]), await db.batch([touch(9)])]).toEqual([true, false]);
  });

  it("works under the application's session settings, and hands them back unchanged", async () => {
    const where = place();
    const pool = poolOf(where.target, { connectionLimit: 1, charset: "latin1" }).promise();
    await pool.query(`set autocommit = 0, completion_type = 'CHAIN', time_zone = '+09:00',
      sql_mode = 'ANSI,NO_BACKSLASH_ESCAPES,ONLY_FULL_GROUP_BY'`);
    const settings = async () => (await pool.query("show session variables"))[0].filter(isSetting);
    const before = await settings();
    const keep = await openKeep(setup, { ...where, target: pool });
    await exercise(keep);
    expect(await countOf(keep)).toBe(0);
    await increment(await openKeep(setup, where));
    expect(await countOf(keep)).toBe(1);
    expect(await settings()).toEqual(before);
  });

  it.each(["character set latin1", "collate utf8mb4_unicode_ci", "character set utf16"])(
    "keeps every script in a database with %s",
    async (clauses) => {
      const { target, drop } = await createDatabase(setup.serverUrl, clauses);
      onTestFinished(drop);
      await exercise(await openKeep(setup, { target }));
    },
  );

  it("honours the URL's TLS parameters", async () => {
    const { cert, key } = makeCertificate();
    const server = await startServer(setup.name, { args: [`--ssl-cert=${cert}`, `--ssl-key=${key}`] });
    onTestFinished(() => server.stop());
    await runSql(server.url, "alter user current_user() require ssl");
    const open = (...url) => openKeep(setup, { target: withParameters(server.url, ...url) });

    await exercise(await open({ "ssl-ca": cert }));
    await open({ "ssl-mode": "REQUIRED" });
    await open({ "ssl-mode": "VERIFY_CA", "ssl-ca": cert }, "127.0.0.1");
    await open({ ssl: '{"rejectUnauthorized":false}' });
    await expectFailure(open({ "ssl-mode": "DISABLED" }), "invalid_config");
    await expectFailure(open({ "ssl-mode": "VERIFY_IDENTITY", "ssl-ca": cert }, "127.0.0.1"), "invalid_config", /TLS/);
    await expectFailure(open({ ssl: "true" }), "invalid_config", /TLS/);
    await expectFailure(open({ "ssl-ca": makeCertificate().cert }), "invalid_config", /TLS/);
    await expectFailure(open({ "ssl-ca": `${cert}.missing` }), "invalid_config", /file/);
    for (const unknown of [{ sslaccept: "strict" }, { "ssl-mode": "PREFERRED" }]) {
      await expectFailure(open(unknown), "invalid_config", /not understood/);
    }
  });
});

/** Some variables only report on the last statement. */
const isSetting = ({ Variable_name }) => !/timestamp|statement_id|gtid|rand_seed|_count$/.test(Variable_name);
