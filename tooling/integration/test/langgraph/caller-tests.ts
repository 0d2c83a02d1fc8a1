import { RunnableLambda } from "@langchain/core/runnables";
import { Command } from "@langchain/langgraph";
import { collect, expectError, outcomeOf } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import {
  asking,
  calling,
  chain,
  DURABILITIES,
  fan,
  gate,
  logged,
  on,
  replying,
  startTogether,
  valuesOf,
} from "../support/graphs.js";

/** Streams a graph as a step of a sequence, which does not go through the graph's own `stream`. */
const piped = async (graph, input, config) =>
  collect(
    await RunnableLambda.from((value) => value)
      .pipe(graph)
      .stream(input, config),
  );

export function callerTests(test) {
  for (const durability of DURABILITIES) {
    const config = (rest = {}) => on({}, { durability, ...rest });

    test(`an interrupt can be answered as it is streamed, with ${durability} durability`, async ({ compile }) => {
      const graph = await compile(chain({ one: () => logged("one"), two: () => logged("two"), ...asking() }));
      const results = [];
      for await (const chunk of await graph.stream(logged("in"), config())) {
        if (chunk.__interrupt__) results.push(await graph.invoke(new Command({ resume: "yes" }), config()));
      }
      expect(results).toEqual([logged("in", "one", "two", "answer yes")]);
    });

    test(`new input can follow an abort at once, with ${durability} durability`, async ({ compile }) => {
      const [hold, controller] = [gate(), new AbortController()];
      const wait = async ({ log }) => {
        if (log.at(-1) === "first") await hold.pass();
        return logged("done");
      };
      const graph = await compile(chain({ wait }));
      const aborted = graph.invoke(logged("first"), config({ signal: controller.signal }));
      await hold.reached;
      controller.abort();
      await expect(aborted).rejects.toThrow(/abort/i);
      expect((await graph.invoke(logged("second"), config())).log).toEqual(["first", "second", "done"]);
    });

    test(`a step that failed beside a subgraph resumes at once, with ${durability} durability`, async ({ compile }) => {
      const hold = gate();
      let failures = 0;
      const flaky = async () => {
        await hold.reached;
        if (failures++ === 0) throw new Error("flaky");
        return logged("ok");
      };
      const wait = async () => {
        if (failures === 0) await hold.pass();
        return logged("two");
      };
      const graph = await compile(fan({ flaky, sub: calling(chain({ one: () => logged("one"), wait }).compile()) }));
      await expect(graph.invoke(logged("q"), config())).rejects.toThrow("flaky");
      expect((await graph.invoke(null, config())).log).toEqual(["q", "ok", "in,one,two"]);
    });
  }

  test("the first node of a new thread can update the thread", async ({ open, forLangGraph }) => {
    const keep = await open();
    const name = async () => ({ value: (await keep.threads.update("t", { metadata: { title: "Tea" } })).metadata });
    expect((await chain({ name }).compile(forLangGraph(keep)).invoke({}, on())).value).toEqual({ title: "Tea" });
  });

  test("of two turns at once that are streamed as steps of a sequence, one is a conflict", async ({ compile }) => {
    const graph = await compile(replying());
    startTogether(graph, graph);
    const outcomes = await Promise.all(["a", "b"].map((text) => outcomeOf(piped(graph, logged(text), on()))));
    expect(outcomes.sort()).toEqual(["conflict", "ok"]);
  });

  test("turns that are streamed as steps of a sequence may share a signal", async ({ compile }) => {
    const graph = await compile(replying());
    const config = on({}, { signal: new AbortController().signal });
    await piped(graph, logged("one"), config);
    await graph.updateState(on(), logged("edit"));
    await piped(graph, logged("two"), config);
    expect(await valuesOf(graph)).toEqual(logged("one", "re one", "edit", "two", "re two"));
  });

  test("a node may read its thread with a copy of its own config before a subgraph runs", async ({ compile }) => {
    const peek = async (_, config) => logged((await valuesOf(graph, { ...config, ...on() })).log.join());
    const graph = await compile(chain({ peek, sub: calling(replying().compile()) }));
    expect(await graph.invoke(logged("q"), on())).toEqual(logged("q", "q", "in,re in"));
  });

  test("a node may run another graph at the root of a new thread", async ({ compile }) => {
    const helper = await compile(replying());
    const there = on({ thread_id: "helper", checkpoint_ns: "" });
    const graph = await compile(chain({ ask: async () => ({ value: (await helper.invoke(logged("h"), there)).log }) }));
    expect((await graph.invoke(logged("q"), on())).value).toEqual(["h", "re h"]);
    expect(await valuesOf(helper, there)).toEqual(logged("h", "re h"));
  });

  test("updateState on a checkpoint that is gone buries and revives nothing", async ({ compile, open }) => {
    const [graph, keep] = [await compile(replying()), await open()];
    await graph.invoke(logged("one"), on());
    const { config } = await graph.getState(on());
    await graph.invoke(logged("two"), on());
    await keep.threads.prune(["t"]);
    for (const asNode of ["reply", "__input__"]) {
      await expectError(graph.updateState(config, logged("edit"), asNode), "invalid_input");
    }
    expect(await valuesOf(graph)).toEqual(logged("one", "re one", "two", "re two"));
    await keep.threads.delete("t");
    await expectError(graph.updateState(config, logged("edit")), "thread_deleted");
    expect(await keep.threads.get("t")).toBeNull();
  });
}
