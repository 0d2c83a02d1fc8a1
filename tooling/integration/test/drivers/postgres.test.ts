import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { PostgresStore } from "@langchain/langgraph-checkpoint-postgres/store";
import { createDatabase, ignoreErrorsOf, runSql, startServer, testSetups } from "@threadkeep/test-databases";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { countOf, exercise, expectFailure, increment, openKeep, ownDatabase, sharedDatabase } from "./support.js";
import { makeCertificate, withParameters } from "./tls.js";

function poolOf(connectionString, options = {}) {
  const pool = new pg.Pool({ connectionString, ...options });
  onTestFinished(() => ignoreErrorsOf(pool).ending || pool.end());
  return pool;
}

describe.each(testSetups("postgres", "pgbouncer"))("$name", (setup) => {
  const place = sharedDatabase(setup);

  it.each([
    ["of one", { max: 1 }],
    ["in pipeline mode", { pipeline: true }],
    ["with its own parsers and timeout", { binary: true, types: { getTypeParser: () => () => 0 }, query_timeout: 9e4 }],
  ])("works on the application's pool %s, and leaves it open", async (_, options) => {
    const where = place();
    const pool = poolOf(where.target, options);
    const keep = await openKeep(setup, { ...where, target: pool });
    await Promise.all([exercise(keep), exercise(keep), increment(keep), increment(keep)]);
    expect(await countOf(keep)).toBe(2);
    await keep.close();
    expect((await pool.query("select 1")).rowCount).toBe(1);
    expect(pool.listenerCount("error")).toBe(0);
  });

  it("says when the application's pool has ended, or is a client", async () => {
    const where = place();
    const pool = poolOf(where.target);
    const keep = await openKeep(setup, { ...where, target: pool });
    await pool.end();
    await expectFailure(countOf(keep), "closed", /pool/);
    await expectFailure(openKeep(setup, { target: new pg.Client(where.target) }), "invalid_config", /pg.Pool/);
  });

  it.each(["LATIN1", "SQL_ASCII", "EUC_JP"])("keeps every script in a %s database", async (encoding) => {
    const { target, drop } = await createDatabase(
      setup.serverUrl,
      `encoding ${encoding} locale 'C' template template0`,
    );
    onTestFinished(drop);
    await exercise(await openKeep(setup, { target }));
  });

  it("works whatever the database's defaults are", async () => {
    const target = await ownDatabase(setup);
    const name = new URL(target).pathname.slice(1);
    const settings = [
      "default_transaction_isolation = serializable",
      "bytea_output = escape",
      "timezone = 'Asia/Seoul'",
    ];
    await runSql(setup.serverUrl, settings.map((setting) => `alter database ${name} set ${setting}`).join(";"));
    const keep = await openKeep(setup, { target });
    await Promise.all([exercise(keep), exercise(keep), ...Array.from({ length: 20 }, () => increment(keep))]);
    expect(await countOf(keep)).toBe(20);
  });
});

describe.each(testSetups("postgres"))("$name", (setup) => {
  const place = sharedDatabase(setup);

  it("changes no setting on the application's pool, and outlives what the application does to it", async () => {
    const where = place();
    const pool = poolOf(where.target, { max: 1 });
    const settings = async () => (await pool.query("select name, setting from pg_settings")).rows;
    const before = await settings();
    const keep = await openKeep(setup, { ...where, target: pool });
    await exercise(keep);
    expect(await settings()).toEqual(before);
    expect((await pool.query("select from pg_prepared_statements")).rowCount).toBeGreaterThan(0);

    await pool.query("discard all");
    await exercise(keep);
    const { pid } = (await pool.query("select pg_backend_pid() as pid")).rows[0];
    await runSql(where.target, `select pg_terminate_backend(${pid}, 5000)`);
    await exercise(keep);
  });

  it("does not quietly stay on one server when asked to shard", async () => {
    const where = place();
    const target = withParameters(where.target, { citus: "true" }, new URL(where.target).hostname);
    await expectFailure(openKeep(setup, { ...where, target }), "invalid_config", /citus extension/);
  });

  it("keeps running when a newer release adds a column", async () => {
    const where = place();
    const keep = await openKeep(setup, where);
    await exercise(keep);
    await runSql(where.target, `alter table ${where.tablePrefix}threads add column later int`);
    await exercise(keep);
  });

  it("sits beside the official packages' tables", async () => {
    // Their pools end without waiting, and would throw if their database were dropped straight after this test.
    const { target } = place();
    const [saver, store] = [PostgresSaver.fromConnString(target), PostgresStore.fromConnString(target)];
    for (const pool of [saver.pool, store.core.pool]) ignoreErrorsOf(pool);
    onTestFinished(() => Promise.all([saver.end(), store.stop()]));
    await saver.setup();
    const keep = await openKeep(setup, { target });
    await store.setup();
    await store.put(["counters"], "n", { n: 100 });
    await increment(keep);
    await exercise(keep);
    expect([await countOf(keep), (await store.get(["counters"], "n")).value.n]).toEqual([1, 100]);
    expect(await saver.getTuple({ configurable: { thread_id: "t" } })).toBeUndefined();
  });

  it("honours the URL's TLS parameters", async () => {
    const { cert, key } = makeCertificate();
    const server = await startServer("postgres", {
      args: ["--ssl=on", `--ssl_cert_file=${cert}`, `--ssl_key_file=${key}`],
    });
    onTestFinished(() => server.stop());
    const verified = { sslmode: "verify-full", sslrootcert: cert };
    await exercise(await openKeep(setup, { target: withParameters(server.url, verified) }));
    const ours = "select ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'threadkeep'";
    expect(new Set((await runSql(server.url, ours)).map(({ ssl }) => ssl))).toEqual(new Set([true]));

    for (const target of [
      withParameters(server.url, { sslmode: "verify-full" }),
      withParameters(server.url, verified, "127.0.0.1"),
    ]) {
      await expectFailure(openKeep(setup, { target }), "invalid_config", /TLS/);
    }
    const missing = withParameters(server.url, { ...verified, sslrootcert: `${cert}.missing` });
    await expectFailure(openKeep(setup, { target: missing }), "invalid_config", /files/);
  });
});
