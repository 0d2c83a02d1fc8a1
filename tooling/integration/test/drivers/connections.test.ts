import { inspect } from "node:util";
import { freePort, runSql } from "@threadkeep/test-databases";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  countOf,
  exercise,
  expectFailure,
  increment,
  isPostgres,
  openKeep,
  ownDatabase,
  proxyTo,
  serverSetups,
  sharedDatabase,
  uniqueName,
} from "./support.js";

const changed = (target, parts) => Object.assign(new URL(target), parts).href;

describe.each(serverSetups())("connections to $name", (setup) => {
  const place = sharedDatabase(setup);

  it("carries on after idle and busy connections are cut", async () => {
    const where = place();
    const proxy = await proxyTo(where.target);
    const keep = await openKeep(setup, { ...where, target: proxy.url });
    await increment(keep);
    proxy.cut();
    let cuts = 0;
    const cutter = setInterval(() => cuts++ < 10 && proxy.cut(), 15);
    onTestFinished(() => clearInterval(cutter));
    let count = 1;
    const writer = async () => {
      for (; cuts < 10; count++) await increment(keep);
    };
    await Promise.all([writer(), writer(), writer()]);
    expect(await countOf(keep)).toBe(count);
  });

  it("gives up on a silent server, recovers, and still closes", async () => {
    const where = place();
    await increment(await openKeep(setup, where));
    const proxy = await proxyTo(where.target);
    const openImpatient = () => openKeep(setup, { ...where, target: proxy.url, timeoutMs: 500 });
    // A busy server may also be silent for that long, so what should succeed is repeated until it does.
    const eventually = (call) => vi.waitFor(call, 60_000);
    const keep = await eventually(openImpatient);
    proxy.silence();
    await Promise.all([
      expectFailure(keep.checkpointer.put({ threadId: "t", values: {} }), "unavailable", /did not answer/),
      expectFailure(keep.store.put(["a"], "k", {}), "unavailable", /did not answer/),
      expectFailure(openImpatient(), "unavailable"),
    ]);
    proxy.resume();
    await eventually(() => keep.store.put(["a"], "k", {}));
    expect(await eventually(() => countOf(keep))).toBe(1);
    proxy.silence();
    await keep.close();
  });

  it("names a wrong address, database or password at once, and never the password", async () => {
    const { target } = place();
    const password = "not-the-password";
    const cases = [
      [changed(target, { password, port: await freePort() }), "unavailable", /ECONNREFUSED/],
      [changed(target, { pathname: "missing" }), "invalid_config", /database/],
      [changed(target, { password }), "invalid_config", /password/],
      [changed(target, { password }).replace("@", "@["), "invalid_config", /URL/],
      [`redis://user:${password}@127.0.0.1`, "invalid_config", /URL/],
      [undefined, "invalid_config", /URL/],
      [{}, "invalid_config", /URL/],
    ];
    for (const [wrong, code, message] of cases) {
      const error = await expectFailure(openKeep(setup, { target: wrong, timeoutMs: 600_000 }), code, message);
      expect(inspect(error, { depth: 5 })).not.toContain(password);
    }
  });

  it("works for a user with only row privileges, and reads for one who may only read", async () => {
    const users = [];
    onTestFinished(() => Promise.all(users.map((user) => runSql(setup.serverUrl, `drop user ${user}`))));
    const target = await ownDatabase(setup);
    const options = isPostgres(setup) ? { schema: "agents" } : {};
    async function loginWith(privileges) {
      const username = uniqueName();
      const password = uniqueName();
      await runSql(
        target,
        isPostgres(setup)
          ? `create user ${username} password '${password}'; grant usage on schema agents to ${username};
             grant ${privileges} on all tables in schema agents to ${username}`
          : `create user ${username} identified by '${password}'; grant ${privileges} on * to ${username}`,
      );
      users.push(username);
      return { target: changed(target, { username, password }), ...options };
    }
    await increment(await openKeep(setup, { target, ...options }));

    const writer = await loginWith("select, insert, update, delete");
    await exercise(await openKeep(setup, writer));
    await expectFailure(openKeep(setup, { ...writer, tablePrefix: "other_" }), "invalid_config", /privilege/);

    const reader = await openKeep(setup, await loginWith("select"));
    expect(await countOf(reader)).toBe(1);
    expect((await reader.stats()).items).toBe(2);
    await expectFailure(increment(reader), "invalid_config", /privilege/);
  });
});
