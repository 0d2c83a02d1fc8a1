import { openKeep } from "@threadkeep/sql";
import { testSetups } from "@threadkeep/test-databases";
import { describe, expect, it } from "vitest";
import { ownDatabase } from "./support.js";

describe.each(testSetups())("a read that a write overtakes on $name", (setup) => {
  it("does not take the thread that its own run has just created for deleted", async () => {
    const driver = (await import(setup.driver)).createDriver(await ownDatabase(setup));
    await using keep = await openKeep(() => driver, { sweeper: false });
    const run = keep.checkpointer.run("t");
    await run.get();
    const read = driver.read.bind(driver);
    driver.read = async (steps) => {
      driver.read = read;
      const answer = await read(steps);
      await run.put({ values: { step: 1 } });
      return answer;
    };
    expect(await run.get({ namespace: "subgraph" })).toBeNull();
    await run.put({ values: { step: 2 } });
    expect((await keep.checkpointer.get({ threadId: "t" })).values).toEqual({ step: 2 });
  });
});

describe.each(testSetups())("a prune of several threads on $name", (setup) => {
  it("does not make a write to the last thread wait for the first", async () => {
    const driver = (await import(setup.driver)).createDriver(await ownDatabase(setup));
    await using keep = await openKeep(() => driver, { sweeper: false });
    const put = (threadId, id) => keep.checkpointer.put({ threadId, id, values: {} });
    for (const id of ["a", "b"]) await Promise.all([put("first", id), put("last", id)]);
    const transaction = driver.transaction.bind(driver);
    driver.transaction = async (...args) => {
      driver.transaction = transaction;
      await put("last", "c");
      return transaction(...args);
    };
    expect(await keep.threads.prune(["first", "last"])).toBe(2);
    expect(await keep.stats()).toMatchObject({ checkpoints: 3 });
  });
});
