import { RunnableLambda } from "@langchain/core/runnables";
import { Command, entrypoint, getPreviousState, RunControl, START, StateGraph, task } from "@langchain/langgraph";
import { collect, expectError, outcomeOf, range } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import {
  asking,
  calling,
  chain,
  DURABILITIES,
  gate,
  historyOf,
  logged,
  logState,
  on,
  replying,
  startTogether,
  valuesOf,
  waitingAt,
} from "../support/graphs.js";

/** Resolves once the thread's newest checkpoint is the one before this node, which `async` durability stores late. */
const storedUpTo = (graph, node) => expect.poll(async () => (await graph.getState(on())).next).toEqual([node]);

export function raceTests(test) {
  for (const durability of DURABILITIES) {
    const config = (rest = {}) => on({}, { durability, ...rest });

    for (const sharing of ["nothing", "a graph", "a graph, a RunControl and a signal"]) {
      test(`of two invokes that share ${sharing}, one is a conflict, with ${durability} durability`, async ({
        compile,
      }) => {
        const first = await compile(replying());
        const second = sharing === "nothing" ? await compile(replying()) : first;
        const shared = sharing.includes("RunControl")
          ? { control: new RunControl(), signal: new AbortController().signal }
          : {};
        await first.invoke(logged("q"), config(shared));
        startTogether(first, second);
        const outcomes = await Promise.all(
          [first, second].map((graph, n) => outcomeOf(graph.invoke(logged(n), config(shared)))),
        );
        expect(outcomes.toSorted()).toEqual(["conflict", "ok"]);
        const winner = outcomes.indexOf("ok");
        const expected = logged("q", "re q", winner, `re ${winner}`, "next", "re next");
        expect(await second.invoke(logged("next"), config(shared))).toEqual(expected);
      });
    }

    for (const [where, build] of Object.entries({
      "a node": () => chain(asking()),
      "a subgraph": () => chain({ sub: calling(chain(asking()).compile()) }),
    })) {
      test(`of two resumes of ${where} at once, one answer is kept, with ${durability} durability`, async ({
        compile,
      }) => {
        const graphs = [await compile(build()), await compile(build())];
        await graphs[0].invoke(logged("q"), config());
        startTogether(...graphs);
        const outcomes = await Promise.all(
          graphs.map((graph, n) => outcomeOf(graph.invoke(new Command({ resume: `n${n}` }), config()))),
        );
        expect(outcomes.toSorted()).toEqual(["conflict", "ok"]);
        expect(await valuesOf(await compile(build()))).toEqual(
          logged("q", expect.stringContaining(`answer n${outcomes.indexOf("ok")}`)),
        );
      });
    }

    test(`two deliberate forks at once both finish, with ${durability} durability`, async ({ compile }) => {
      const graphs = [await compile(replying()), await compile(replying())];
      await graphs[0].invoke(logged("q"), on());
      const source = (await graphs[0].getState(on())).config;
      await graphs[0].invoke(logged("later"), on());
      startTogether(...graphs);
      const results = await Promise.all(graphs.map((graph, n) => graph.invoke(logged(n), { ...source, durability })));
      expect(results).toEqual(range(2).map((n) => logged("q", "re q", n, `re ${n}`)));
      const ends = (await historyOf(graphs[0])).filter(({ next }) => next.length === 0).map(({ values }) => values);
      expect(ends).toEqual(expect.arrayContaining([...results, logged("q", "re q", "later", "re later")]));
    });
  }

  const ENTRY_POINTS = {
    stream: async (graph, input, config) => collect(await graph.stream(input, { ...config, subgraphs: true })),
    streamEvents: (graph, input, config) => collect(graph.streamEvents(input, { ...config, version: "v2" })),
    "streamEvents v3": async (graph, input, config) =>
      (await graph.streamEvents(input, { ...config, version: "v3" })).output,
    batch: (graph, input, config) => graph.batch([input], config),
    "a chain": (graph, input, config) =>
      RunnableLambda.from((passed) => passed)
        .pipe(graph)
        .invoke(input, config),
    "an inherited config": (graph, input, config) => RunnableLambda.from(() => graph.invoke(input)).invoke({}, config),
  };
  for (const [name, enter] of Object.entries(ENTRY_POINTS)) {
    test(`of two runs at once through ${name}, one is a conflict`, async ({ compile }) => {
      const graph = await compile(chain({ sub: calling(replying().compile()) }));
      await enter(graph, logged("q"), on());
      startTogether(graph, graph);
      const outcomes = await Promise.all(range(2).map((n) => outcomeOf(enter(graph, logged(n), on()))));
      expect(outcomes.toSorted()).toEqual(["conflict", "ok"]);
      expect(await valuesOf(graph)).toEqual(logged("q", "in,re in", outcomes.indexOf("ok"), "in,re in"));
    });
  }

  test("of two calls of an entrypoint at once, one is a conflict", async ({ open, forLangGraph }) => {
    const echo = task("echo", (value) => value);
    const main = entrypoint({ name: "main", ...forLangGraph(await open()) }, async (value) => [
      ...(getPreviousState() ?? []),
      await echo(value),
    ]);
    await main.invoke("q", on());
    startTogether(main, main);
    const outcomes = await Promise.all(["a", "b"].map((value) => outcomeOf(main.invoke(value, on()))));
    expect(outcomes.toSorted()).toEqual(["conflict", "ok"]);
    expect(await main.invoke("last", on())).toEqual(["q", "ab"[outcomes.indexOf("ok")], "last"]);
  });

  test("a node that is retried runs its subgraph again without a conflict", async ({ compile }) => {
    let attempts = 0;
    const flaky = () => (++attempts < 3 ? Promise.reject(new Error("not yet")) : logged("done"));
    const sub = calling(chain({ first: () => logged("first"), flaky }).compile());
    const retryPolicy = { initialInterval: 1, jitter: false, logWarning: false };
    const graph = await compile(new StateGraph(logState()).addNode("sub", sub, { retryPolicy }).addEdge(START, "sub"));
    expect(await graph.invoke(logged("q"), on())).toEqual(logged("q", "in,first,done"));
  });

  test("runs on many threads may share one RunControl and one signal", async ({ compile }) => {
    const graph = await compile(chain({ sub: calling(replying().compile()) }));
    const shared = { control: new RunControl(), signal: new AbortController().signal };
    for (const turns of [1, 2]) {
      const results = await Promise.all(
        range(8).map((n) => graph.invoke(logged(n), on({ thread_id: `t${n}` }, shared))),
      );
      expect(results.map(({ log }) => log)).toEqual(range(8).map((n) => range(turns).flatMap(() => [n, "in,re in"])));
    }
  });

  test("a drained or aborted run resumes where it stopped", async ({ compile }) => {
    for (const thread_id of ["drained", "aborted"]) {
      const [control, abort] = [new RunControl(), new AbortController()];
      let stops = 0;
      const stop = () => {
        if (stops++ === 0) thread_id === "drained" ? control.requestDrain() : abort.abort();
        return logged("stop");
      };
      const build = () => chain({ first: () => logged("first"), stop, last: () => logged("last") });
      const config = on({ thread_id }, { control, signal: abort.signal, durability: "sync" });
      const graph = await compile(build());
      await expect(graph.invoke(logged("q"), config)).rejects.toThrow();
      // An aborted call returns before LangGraph has stored its last step, and that write may still win.
      let outcome = "conflict";
      while (outcome === "conflict") outcome = await outcomeOf(graph.invoke(null, on({ thread_id })));
      expect(await valuesOf(await compile(build()), on({ thread_id }))).toEqual(logged("q", "first", "stop", "last"));
    }
  });

  test("updateState during a run stays, and the run is a conflict", async ({ compile }) => {
    const held = gate();
    const [graph, editor] = [await compile(chain(waitingAt(held))), await compile(chain(waitingAt(held)))];
    const running = outcomeOf(graph.invoke(logged("q"), on({}, { durability: "sync" })));
    await held.reached;
    await storedUpTo(editor, "wait");
    await editor.updateState(on(), logged("edit"), "wait");
    held.open();
    expect(await running).toBe("conflict");
    expect(await valuesOf(graph)).toEqual(logged("q", "edit"));
  });

  test("of two updateState calls at once, none is silently lost or half kept", async ({ compile }) => {
    const graphs = [await compile(replying()), await compile(replying())];
    await graphs[0].invoke(logged("q"), on());
    startTogether(...graphs);
    const outcomes = await Promise.all(
      graphs.map((graph, n) => outcomeOf(graph.updateState(on(), logged(n), "reply"))),
    );
    expect(outcomes.toSorted()).toEqual(["conflict", "ok"]);
    expect(await valuesOf(graphs[0])).toEqual(logged("q", "re q", outcomes.indexOf("ok")));
  });

  test("an updateState that loses leaves nothing in a DeltaChannel", async ({ compile }) => {
    const rivals = {
      update: [(graph, config) => graph.updateState(config, logged("won"), "reply"), ["won"]],
      turn: [(graph, config) => graph.invoke(logged("won"), config), ["won", "re won"]],
    };
    for (const [thread_id, [rival, won]] of Object.entries(rivals)) {
      const [slow, quick, config] = [await compile(replying()), await compile(replying()), on({ thread_id })];
      await quick.invoke(logged("q"), config);
      const held = gate();
      const put = slow.checkpointer.put.bind(slow.checkpointer);
      slow.checkpointer.put = (...parameters) => held.pass().then(() => put(...parameters));
      const losing = outcomeOf(slow.updateState(config, logged("lost"), "reply"));
      await held.reached;
      await rival(quick, config);
      held.open();
      expect(await losing).toBe("conflict");
      expect(await valuesOf(quick, config)).toEqual(logged("q", "re q", ...won));
    }
  });

  test("an updateState that read before a turn leaves nothing in a DeltaChannel", async ({ compile }) => {
    const [slow, quick] = [await compile(replying()), await compile(replying())];
    await quick.invoke(logged("q"), on());
    const getTuple = slow.checkpointer.getTuple.bind(slow.checkpointer);
    slow.checkpointer.getTuple = (config) => getTuple(config).finally(() => quick.invoke(logged("won"), on()));
    await expectError(slow.updateState(on(), logged("lost"), "reply"), "conflict");
    expect(await valuesOf(quick)).toEqual(logged("q", "re q", "won", "re won"));
  });

  test("updateState that read a thread does not bring it back after a delete", async ({ compile, open }) => {
    const [graph, keep] = [await compile(replying()), await open()];
    await graph.invoke(logged("q"), on());
    const getTuple = graph.checkpointer.getTuple.bind(graph.checkpointer);
    graph.checkpointer.getTuple = (config) => getTuple(config).finally(() => keep.threads.delete("t"));
    expect(["thread_deleted", "conflict"]).toContain(await outcomeOf(graph.updateState(on(), logged("edit"), "reply")));
    expect(await keep.stats()).toMatchObject({ threads: 0, checkpoints: 0 });
  });

  test("a node may run another graph on a thread of its own", async ({ compile }) => {
    const helper = await compile(replying());
    const ask = async ({ log }) =>
      logged((await helper.invoke(logged(log.at(-1)), on({ thread_id: "helper" }))).log.at(-1));
    const graph = await compile(chain({ ask }));
    await graph.invoke(logged("one"), on());
    expect(await graph.invoke(logged("two"), on())).toEqual(logged("one", "re one", "two", "re two"));
  });
}
