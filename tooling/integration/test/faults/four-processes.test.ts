import { checkAgainstModel, MODEL_OPTIONS, range } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import { faultTest, scaled } from "./support.js";

const PROCESSES = 4;

faultTest(
  "four processes that run, fork, prune, expire and erase the same data act as the model does",
  async (context) => {
    const children = range(PROCESSES).map(() =>
      context.start("instance", { options: MODEL_OPTIONS, instances: PROCESSES }),
    );
    await Promise.all(children.map((child) => child.next("ready")));
    const homeOfRun = new Map();
    let requests = 0;

    async function ask(instance, method, argument) {
      const id = `answer ${requests++}`;
      children[instance].send({ id, method, argument });
      return (await children[instance].next(id)).result;
    }

    async function perform(action) {
      if (action.type === "advance") return (await Promise.all(children.map((_, at) => ask(at, "perform", action))))[0];
      if (action.type === "start") homeOfRun.set(action.run, action.by.instance);
      return ask(action.by?.instance ?? homeOfRun.get(action.run), "perform", action);
    }

    const system = { instances: PROCESSES, perform, view: (instance) => ask(instance, "view", instance) };
    context.count(
      "calls by four processes, checked against the model",
      await checkAgainstModel(system, 9, scaled(200, 1000)),
    );
    expect((await (await context.open()).check()).problems).toEqual([]);
  },
);
