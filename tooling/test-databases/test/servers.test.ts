import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { chmod } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { runSql, SERVER_KINDS, startServer, testSetups } from "../src/index.js";

describe.each(testSetups(...SERVER_KINDS))("$name", (setup) => {
  it("makes databases that are apart, and drops them", async () => {
    const [first, second] = [await setup.create(), await setup.create()];
    await runSql(first.target, "create table t (n int)");
    await expect(runSql(second.target, "select * from t")).rejects.toThrow(/exist/);
    await first.drop();
    await second.drop();
    const catalog = setup.driver.endsWith("mysql") ? "show databases" : "select datname from pg_database";
    const names = (await runSql(setup.serverUrl, catalog)).flatMap(Object.values);
    expect(names).not.toContain(new URL(first.target).pathname.slice(1));
  });

  it("keeps its data and URL through a crash and a restart", async ({ onTestFinished }) => {
    const server = await startServer(setup.name);
    onTestFinished(() => server.stop());
    await runSql(server.url, "create table t (n int); insert into t values (7)");
    await server.kill();
    await expect(runSql(server.url, "select 1")).rejects.toThrow(/ECONNREFUSED/);
    await server.restart();
    await server.restart();
    expect(await runSql(server.url, "select n from t")).toEqual([{ n: 7 }]);
  });
});

describe.each(testSetups("postgres"))("a $name server whose owner is killed", () => {
  it("ends, and its data is removed", async ({ onTestFinished }) => {
    const directory = mkdtempSync(join(tmpdir(), "threadkeep-owner-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    await chmod(directory, 0o755);
    const entry = JSON.stringify(new URL("../dist/index.js", import.meta.url));
    const program = `import(${entry}).then(async ({ startServer }) => console.log((await startServer("postgres")).url))`;
    const owner = spawn(process.execPath, ["-e", program], { env: { ...process.env, TMPDIR: directory } });
    const url = String(await once(owner.stdout, "data")).trim();
    expect(readdirSync(directory)).toHaveLength(1);

    owner.kill("SIGKILL");
    await vi.waitFor(() => expect(readdirSync(directory)).toEqual([]), 30_000);
    await vi.waitFor(() => expect(runSql(url, "select 1")).rejects.toThrow(/ECONNREFUSED/), 30_000);
  });
});

it("refuses a misspelt database, which would otherwise go untested", ({ onTestFinished }) => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("THREADKEEP_TEST_DATABASES", "sqlite,postgress");
  expect(() => testSetups()).toThrow('names "postgress"');
});
