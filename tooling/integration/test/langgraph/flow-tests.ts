import {
  Annotation,
  Command,
  entrypoint,
  getPreviousState,
  interrupt,
  Send,
  START,
  StateGraph,
  task,
} from "@langchain/langgraph";
import { expectError, noise, range } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import {
  asking,
  calling,
  chain,
  DURABILITIES,
  fan,
  historyOf,
  logged,
  logState,
  on,
  replying,
  valuesOf,
} from "../support/graphs.js";

const questionsOf = (state) => state.tasks.flatMap(({ interrupts }) => interrupts.map(({ value }) => value));

export function flowTests(test) {
  for (const durability of DURABILITIES) {
    const config = () => on({}, { durability });

    test(`turns continue across instances, with ${durability} durability`, async ({ compile }) => {
      const graphs = [await compile(replying()), await compile(replying())];
      for (const turn of range(4)) await graphs[turn % 2].invoke(logged(`q${turn}`), config());
      const expected = range(4).flatMap((turn) => [`q${turn}`, `re q${turn}`]);
      expect(await valuesOf(graphs[0])).toEqual(logged(...expected));
      const history = await historyOf(graphs[1]);
      expect(history.length).toBeGreaterThanOrEqual(durability === "exit" ? 4 : 12);
      expect(history.map(({ parentConfig }) => parentConfig?.configurable.checkpoint_id)).toEqual([
        ...history.slice(1).map(({ config }) => config.configurable.checkpoint_id),
        undefined,
      ]);
    });

    test(`two interrupts in one node resume elsewhere, with ${durability} durability`, async ({ compile }) => {
      const build = () => chain({ ask: () => logged(`${interrupt("first?")} ${interrupt("second?")}`) });
      const [first, second] = [await compile(build()), await compile(build())];
      await first.invoke(logged("q"), config());
      expect(questionsOf(await second.getState(on()))).toEqual(["first?"]);
      await second.invoke(new Command({ resume: "one" }), config());
      expect(questionsOf(await first.getState(on()))).toEqual(["second?"]);
      expect(await first.invoke(new Command({ resume: "two" }), config())).toEqual(logged("q", "one two"));
      expect(await second.getState(on())).toMatchObject({ next: [], values: logged("q", "one two") });
    });

    test(`a failed step resumes without repeating its siblings, with ${durability} durability`, async ({ compile }) => {
      const ran = [];
      const build = () =>
        fan({
          fine: () => ran.push("fine") && logged("fine"),
          async flaky() {
            await new Promise((resolve) => setTimeout(resolve, 20));
            if (ran.push("flaky") === 2) throw new RangeError("first attempt");
            return logged("flaky");
          },
        });
      await expect((await compile(build())).invoke(logged("q"), config())).rejects.toThrow("first attempt");
      const resumed = await compile(build());
      expect((await resumed.getState(on())).tasks).toMatchObject([{}, { error: { message: "first attempt" } }]);
      expect(await resumed.invoke(null, config())).toEqual(logged("q", "fine", "flaky"));
      expect(ran).toEqual(["fine", "flaky", "flaky"]);
    });

    test(`nested and parallel subgraphs resume after a prune, with ${durability} durability`, async (fixture) => {
      let steps = 0;
      const inner = (name) => chain({ count: () => ++steps && logged(name), ...asking(name) }).compile();
      const build = () =>
        fan({ left: calling(inner("left")), right: calling(chain({ deeper: calling(inner("right")) }).compile()) });
      const { __interrupt__: asked } = await (await fixture.compile(build())).invoke(logged("q"), config());
      await (await fixture.open()).threads.prune(["t"]);
      const resume = Object.fromEntries(asked.map(({ id, value }) => [id, value.toUpperCase()]));
      const result = await (await fixture.compile(build())).invoke(new Command({ resume }), config());
      expect(result).toEqual(logged("q", "in,left,answer LEFT", "in,in,right,answer RIGHT"));
      expect(steps).toBe(2);
    });

    test(`a subgraph with checkpointer: true remembers, pruned or not, with ${durability} durability`, async (fixture) => {
      const build = () =>
        chain({ memory: calling(chain({ note: () => logged("note") }).compile({ checkpointer: true })) });
      const graphs = [await fixture.compile(build()), await fixture.compile(build())];
      const keep = await fixture.open();
      for (const turn of range(4)) {
        const { log } = await graphs[turn % 2].invoke(logged("q"), config());
        expect(log.at(-1)).toBe(
          Array(turn + 1)
            .fill("in,note")
            .join(),
        );
        if (turn > 0) await keep.threads.prune(["t"]);
      }
    });

    test(`the functional API keeps task results and previous state, with ${durability} durability`, async (fixture) => {
      let calls = 0;
      const double = task("double", (n) => ++calls && BigInt(n) * 2n);
      const build = async () =>
        entrypoint({ name: "main", ...fixture.forLangGraph(await fixture.open()) }, async (numbers) => {
          const doubled = await Promise.all(numbers.map((n) => double(n)));
          return [...(getPreviousState() ?? []), ...doubled, interrupt("go on?")];
        });
      const [first, second] = [await build(), await build()];
      await first.invoke([1, 2], config());
      await (await fixture.open()).threads.prune(["t"]);
      expect(await second.invoke(new Command({ resume: "a" }), config())).toEqual([2n, 4n, "a"]);
      await second.invoke([3], config());
      expect(await first.invoke(new Command({ resume: "b" }), config())).toEqual([2n, 4n, "a", 6n, "b"]);
      expect(calls).toBe(3);
    });
  }

  test("history pages with before and limit, and filters on metadata", async ({ compile }) => {
    const graph = await compile(replying());
    for (const turn of range(3)) await graph.invoke(logged(`q${turn}`), on());
    const steps = async (options) => (await historyOf(graph, on(), options)).map(({ metadata }) => metadata.step);
    const [, second] = await historyOf(graph, on(), { limit: 2 });
    expect(await steps({ before: second.config, limit: 3 })).toEqual([5, 4, 3]);
    expect(await steps({ filter: { source: "input" } })).toEqual([5, 2, -1]);
  });

  test("a fork by replay, by update or by __copy__ leaves the first branch as it was", async ({ compile }) => {
    const [graph, reader] = [await compile(replying()), await compile(replying())];
    await graph.invoke({ log: ["q"], value: "unchanged" }, on());
    const [end, beforeReply] = await historyOf(graph);
    const edited = await graph.updateState(beforeReply.config, { log: ["edit"] });
    expect((await graph.invoke(null, edited)).log).toEqual(["q", "edit", "re edit"]);
    const copied = await graph.updateState(beforeReply.config, null, "__copy__");
    expect(await valuesOf(reader, copied)).toMatchObject({ log: ["q"], value: "unchanged" });
    expect((await graph.invoke(null, copied)).log).toEqual(["q", "re q"]);
    expect((await graph.invoke(null, beforeReply.config)).log).toEqual(["q", "re q"]);
    expect(await valuesOf(reader, end.config)).toMatchObject({ log: ["q", "re q"], value: "unchanged" });
  });

  test("two forks whose channels have equal versions keep their own values", async ({ compile }) => {
    const graph = await compile(replying());
    await graph.invoke(logged("q"), on());
    const { config } = await graph.getState(on());
    const forks = [
      await graph.updateState(config, { value: "left" }),
      await graph.updateState(config, { value: "right" }),
    ];
    const reader = await compile(replying());
    expect([(await valuesOf(reader, forks[0])).value, (await valuesOf(reader, forks[1])).value]).toEqual([
      "left",
      "right",
    ]);
  });

  test("updateState starts a thread, and edits a subgraph that waits", async ({ compile }) => {
    const build = () =>
      chain({ sub: chain({ wait: ({ value }) => ({ value: `${value} ${interrupt("ok?")}` }) }).compile() });
    const graph = await compile(build());
    await graph.updateState(on(), { value: "first" }, START);
    await graph.invoke(null, on());
    const { tasks } = await graph.getState(on(), { subgraphs: true });
    expect(tasks[0].state.values.value).toBe("first");
    await graph.updateState(tasks[0].state.config, { value: "edited" });
    expect((await (await compile(build())).invoke(new Command({ resume: "yes" }), on())).value).toBe("edited yes");
  });

  test("200 Sends wait in a checkpoint, survive a prune and run in order", async ({ open, forLangGraph }) => {
    const keep = await open();
    const build = async () =>
      new StateGraph(logState())
        .addNode("work", ({ at }) => logged(at.getTime()))
        .addConditionalEdges(START, () => range(200).map((n) => new Send("work", { at: new Date(n) })))
        .compile({ ...forLangGraph(await open()), interruptBefore: ["work"] });
    await (await build()).invoke({}, on());
    await keep.threads.prune(["t"]);
    expect(await (await build()).invoke(null, on())).toEqual(logged(...range(200)));
    expect(await valuesOf(await build())).toEqual(logged(...range(200)));
  });

  test("five parallel writes to a DeltaChannel reload in the live order", async ({ compile, open }) => {
    const slow = (name, ms) => () => new Promise((resolve) => setTimeout(resolve, ms, logged(name)));
    const build = () => fan(Object.fromEntries([..."cadbe"].map((name, at) => [name, slow(name, 15 - 3 * at)])));
    const graph = await compile(build());
    let live = {};
    for (const turn of range(3)) live = await graph.invoke(logged(turn), on());
    expect(await valuesOf(await compile(build()))).toEqual(live);
    await (await open()).threads.prune(["t"]);
    expect(await valuesOf(await compile(build()))).toEqual(live);
  });

  test("subgraphs nested 40 deep, under long names, resume", async ({ compile }) => {
    const State = Annotation.Root({ value: Annotation() });
    const build = () =>
      range(40).reduce(
        (inner, level) => chain({ [`${"level".repeat(12)}${level}`]: inner.compile() }, State),
        chain({ ask: () => ({ value: interrupt("deep?") }) }, State),
      );
    await (await compile(build())).invoke({ value: "" }, on());
    expect(await (await compile(build())).invoke(new Command({ resume: "yes" }), on())).toEqual({ value: "yes" });
  });

  test("a turn after the clock steps back is not lost", async ({ compile, advance }) => {
    const graph = await compile(replying());
    await graph.invoke(logged("one"), on());
    // LangGraph never makes a smaller id within one process, so the ids of a slower host are put in by hand.
    const slowHost = await compile(replying());
    const { put } = slowHost.checkpointer;
    const made = new Set();
    const early = (id) => (made.has(id) ? `0${id.slice(1)}` : id);
    const moved = (config) => ({
      ...config,
      configurable: { ...config.configurable, checkpoint_id: early(config.configurable.checkpoint_id) },
    });
    slowHost.checkpointer.put = function (config, checkpoint, ...rest) {
      made.add(checkpoint.id);
      return put.call(this, moved(config), { ...checkpoint, id: early(checkpoint.id) }, ...rest);
    };
    advance(-5 / 60);
    await slowHost.invoke({ log: ["two"] }, on());
    expect((await graph.invoke(logged("three"), on())).log).toEqual([
      "one",
      "re one",
      "two",
      "re two",
      "three",
      "re three",
    ]);
  });

  test("thread ids: a number is its string, a long one works, an empty one is refused", async ({ compile }) => {
    const graph = await compile(replying());
    await graph.invoke(logged("a"), on({ thread_id: 7 }));
    expect((await graph.invoke(logged("b"), on({ thread_id: "7" }))).log).toHaveLength(4);
    const long = on({ thread_id: noise(1, 3200) });
    await graph.invoke(logged("c"), long);
    expect(await valuesOf(graph, long)).toEqual(logged("c", "re c"));
    await expectError(graph.invoke(logged("d"), on({ thread_id: "" })), "invalid_input");
    await expectError(historyOf(graph, on({ thread_id: "" })), "invalid_input");
    await expectError(historyOf(graph, long, { filter: { tenant: undefined } }), "invalid_input");
  });
}
