import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { openKeep } from "@threadkeep/sql";
import { createDriver, open } from "@threadkeep/sqlite";
import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it, vi } from "vitest";
import { ownDatabase } from "./drivers/support.js";

const HOUR = 3_600_000;
const EXPIRING = { checkpointer: { ttl: { default_ttl: 1 } }, store: { ttl: { default_ttl: 1 } } };

/** Leaves this many threads and items that expired an hour ago. */
async function seedExpired(openDriver, target, count) {
  const keep = await openDriver(target, { config: EXPIRING, sweeper: false, clockOffset: () => -HOUR });
  const ids = Array.from({ length: count }, (_, index) => `id-${index}`);
  await Promise.all(ids.map((threadId) => keep.checkpointer.put({ threadId, values: { n: 1 } })));
  await Promise.all(ids.map((key) => keep.store.put(["notes"], key, { n: 1 })));
  await keep.close();
}

describe.each(testSetups())("a process on $name", (setup) => {
  async function runProgram(target, body) {
    const program = `import { open } from "${setup.driver}";
      const ttl = { sweep_interval_minutes: 0.0005 };
      const config = { checkpointer: { ttl }, store: { ttl } };
      const target = process.argv[1];
      ${body}`;
    const options = { cwd: import.meta.dirname, timeout: 60_000 };
    return promisify(execFile)(process.execPath, ["--input-type=module", "-e", program, target], options);
  }

  it("sweeps in the background, and exits though it never closes", async () => {
    const target = await ownDatabase(setup);
    await seedExpired((await import(setup.driver)).open, target, 3);
    const { stdout, stderr } = await runProgram(
      target,
      `const busy = setInterval(() => {}, 1000);
       const result = await new Promise((onSweep) => open(target, { config, onSweep }));
       console.log(JSON.stringify(result));
       clearInterval(busy);`,
    );
    expect([JSON.parse(stdout), stderr]).toEqual([{ threads: 3, items: 3, done: true }, ""]);
  });

  it("stays alive for a sweep that it awaits, and for close()", async () => {
    const target = await ownDatabase(setup);
    await seedExpired((await import(setup.driver)).open, target, 100);
    const { stdout } = await runProgram(
      target,
      `const keep = await open(target);
       const { done } = await keep.sweep();
       await keep.close();
       console.log(done);`,
    );
    expect(stdout).toBe("true\n");
  });
});

describe.each(testSetups("sqlite"))("open", (setup) => {
  it.each([
    [{ sweper: false }, 'open has no option "sweper"'],
    [{ migrate: "false" }, "The migrate option must be true or false"],
    [{ timeoutMs: 0 }, "The timeoutMs option must be"],
    [{ cacheBytes: -1 }, "The cacheBytes option must be"],
    [{ onError: true }, "The onError option must be a function"],
    [{ config: { store: { ttl: { ttl: 1 } } } }, "unknown key"],
    ["langgraph.json", "must be a plain object"],
  ])("refuses %j before it creates a database", async (options, message) => {
    const target = await ownDatabase(setup);
    await expect(open(target, options)).rejects.toMatchObject({
      code: "invalid_config",
      message: expect.stringContaining(message),
    });
    expect(existsSync(target)).toBe(false);
  });

  it.each([
    ["the schema does not fit", { migrate: false }, "schema_mismatch"],
    [
      "a field path is bad",
      { config: { store: { index: { dims: 1, fields: ["a["] } } }, embed() {} },
      "invalid_config",
    ],
  ])("closes the driver when %s", async (_, options, code) => {
    const driver = await createDriver(await ownDatabase(setup));
    const close = vi.spyOn(driver, "close");
    await expect(openKeep(() => driver, options)).rejects.toMatchObject({ code });
    expect(close).toHaveBeenCalled();
  });

  it("leaves items to an explicit sweep unless they have an interval", async () => {
    const target = await ownDatabase(setup);
    await seedExpired(open, target, 2);
    const onSweep = vi.fn();
    await using keep = await open(target, { onSweep });
    await vi.waitFor(() => expect(onSweep).toHaveBeenCalledWith({ threads: 2, items: 0, done: true }), 30_000);
    expect(await keep.sweep()).toEqual({ threads: 0, items: 2, done: true });
  });

  it("ends a long sweep when it is closed, and records how far it came", async () => {
    const target = await ownDatabase(setup);
    await seedExpired(open, target, 500);
    const keep = await open(target, { sweeper: false });
    const sweeping = keep.sweep();
    await Promise.all([keep.close(), keep.close()]);
    const result = await sweeping;
    expect(result.done).toBe(false);

    await using again = await open(target, { sweeper: false });
    expect(await again.stats()).toMatchObject({ threads: 500 - result.threads, items: 500, lastSweep: result });
  });

  it("gives a sweep's space back to the file system, in as many steps as it takes", async () => {
    const target = await ownDatabase(setup);
    let offset = 0;
    await using keep = await open(target, { sweeper: false, clockOffset: () => offset });
    await keep.store.put(["files"], "large", randomBytes(4_000_000), { ttl: 1 });
    await keep.store.put(["files"], "small", { kept: true });
    expect(statSync(target).size).toBeGreaterThan(3_000_000);
    offset = HOUR;
    expect(await keep.sweep()).toEqual({ threads: 0, items: 1, done: true });
    expect(statSync(target).size).toBeLessThan(300_000);
  });

  it("can be closed from onSweep", async () => {
    const target = await ownDatabase(setup);
    const closed = vi.fn();
    const keep = await open(target, { onSweep: () => keep.close().then(closed) });
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 30_000);
    await expect(keep.stats()).rejects.toMatchObject({ code: "closed" });
  });
});
