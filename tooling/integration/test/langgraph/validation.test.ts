import { deltaChannelHistoryTests, validate } from "@langchain/langgraph-checkpoint-validation";
import { threadIds } from "@threadkeep/conformance/internal";
import type { Keep } from "@threadkeep/core";
import { type TestDatabase, testSetups } from "@threadkeep/test-databases";
import { afterAll, beforeAll, describe } from "vitest";

describe.each(testSetups())("LangGraph's validation suite on $name", (setup) => {
  let database: TestDatabase;
  let keep: Keep;

  beforeAll(async () => {
    const { open } = await import(setup.driver);
    database = await setup.create();
    keep = await open(database.target, { sweeper: false });
  });

  afterAll(async () => {
    await keep?.close();
    await database?.drop();
  });

  const initializer = {
    checkpointerName: setup.driver,
    async createCheckpointer() {
      const { forLangGraph } = await import(`${setup.driver}/langgraph`);
      return forLangGraph(keep).checkpointer;
    },
    async destroyCheckpointer() {
      await Promise.all((await threadIds(keep)).map((id) => keep.threads.delete(id)));
    },
  };
  validate(initializer);
  deltaChannelHistoryTests(initializer);
});
