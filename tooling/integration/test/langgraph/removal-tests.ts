import { Command } from "@langchain/langgraph";
import { expectError, outcomeOf, range } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import {
  asking,
  calling,
  chain,
  DURABILITIES,
  fan,
  gate,
  historyOf,
  logged,
  logState,
  on,
  replying,
  valuesOf,
  waitingAt,
} from "../support/graphs.js";

const HOUR = { config: { checkpointer: { ttl: { default_ttl: 60 } } } };
const EMPTY = { threads: 0, checkpoints: 0 };

export function removalTests(test) {
  test("a pruned fork replays a subgraph with checkpointer: true from the state it had then", async (fixture) => {
    const memory = () => calling(chain({ note: () => logged("note") }).compile({ checkpointer: true }));
    const [graph, keep] = [await fixture.compile(chain({ memory: memory() })), await fixture.open()];
    const replays = [];
    for (const thread_id of ["whole", "pruned"]) {
      const config = on({ thread_id });
      for (const turn of range(4)) await graph.invoke(logged(turn), config);
      const second = (await historyOf(graph, config)).filter(({ next }) => next[0] === "memory").at(-2);
      const fork = await graph.updateState(second.config, logged("edit"), "__start__");
      if (thread_id === "pruned") await keep.threads.prune([thread_id]);
      await graph.invoke(logged("later"), config);
      replays.push((await graph.invoke(null, fork)).log.at(-1));
    }
    expect(replays).toEqual(["in,note,in,note", "in,note,in,note"]);
  });

  test("a run after a deleteThread that is not awaited starts afresh, and is kept", async (fixture) => {
    const saver = fixture.forLangGraph(await fixture.open());
    const graph = chain({ note: () => logged("note") }).compile(saver);
    await graph.invoke(logged("old"), on());
    await Promise.all([saver.checkpointer.deleteThread("t"), graph.invoke(logged("new"), on())]);
    expect(await valuesOf(graph)).toEqual(logged("new", "note"));
  });

  for (const durability of DURABILITIES) {
    const config = () => on({}, { durability });

    for (const ending of ["deleted", "expired"]) {
      test(`a thread ${ending} under a run with subgraphs stays gone, with ${durability} durability`, async (fixture) => {
        const keep = await fixture.open(HOUR);
        await replying().compile(fixture.forLangGraph(keep)).invoke(logged("q"), on());
        const held = gate(2);
        const sub = () => calling(chain({ ...waitingAt(held), after: calling(replying().compile()) }).compile());
        const graph = await fixture.compile(fan({ left: sub(), right: sub() }));
        const running = outcomeOf(graph.invoke(logged("next"), config()));
        await held.reached;
        if (ending === "deleted") await fixture.forLangGraph(keep).checkpointer.deleteThread("t");
        else {
          // A write that is still on its way restarts the timer, so time moves until none has.
          await expect.poll(() => fixture.advance(61) ?? keep.threads.get("t")).toBeNull();
        }
        held.open();
        expect(await running).toBe("thread_deleted");
        await keep.sweep();
        expect(await keep.stats()).toMatchObject(EMPTY);
      });

      test(`a resume of a thread that was ${ending} is thread_deleted, with ${durability} durability`, async (fixture) => {
        const keep = await fixture.open();
        const graph = await fixture.compile(chain(asking()), HOUR);
        const [{ id }] = (await graph.invoke(logged("q"), config())).__interrupt__;
        const at = (await graph.getState(on())).config;
        if (ending === "deleted") await keep.threads.delete("t");
        else fixture.advance(61);
        await expectError(graph.invoke(new Command({ resume: "yes" }), config()), "thread_deleted");
        await expectError(graph.invoke(new Command({ resume: { [id]: "yes" } }), config()), "thread_deleted");
        await expectError(
          graph.invoke(new Command({ resume: "yes", update: logged("x") }), config()),
          "thread_deleted",
        );
        await expectError(graph.invoke(new Command({ resume: "yes" }), { ...at, durability }), "thread_deleted");
        await keep.sweep();
        expect(await keep.stats()).toMatchObject(EMPTY);
        expect(await graph.invoke(logged("new"), config())).toMatchObject(logged("new"));
      });
    }

    test(`a run with subgraphs survives a prune at every step, with ${durability} durability`, async (fixture) => {
      const keep = await fixture.open();
      const pruning = (name) => ({ [name]: () => keep.threads.prune(["t"]).then(() => logged(name)) });
      const sub = () => calling(chain({ ...pruning("x"), ...pruning("y") }).compile());
      const build = () => chain({ ...pruning("a"), sub: sub(), ...pruning("b"), ...asking() }, logState(4));
      const expected = [];
      for (const turn of range(2)) {
        await (await fixture.compile(build())).invoke(logged(turn), config());
        await keep.threads.prune(["t"]);
        expected.push(turn, "a", "in,x,y", "b", "answer yes");
        const graph = await fixture.compile(build());
        expect(await graph.invoke(new Command({ resume: "yes" }), config())).toEqual(logged(...expected));
        expect(await valuesOf(graph)).toEqual(logged(...expected));
      }
    });

    test(`keep_latest and max_checkpoints keep a waiting thread whole, with ${durability} durability`, async (fixture) => {
      const policy = { checkpointer: { ttl: { default_ttl: 60, strategy: "keep_latest" }, max_checkpoints: 2 } };
      const keep = await fixture.open({ config: policy });
      const build = () => fan({ done: () => logged("done"), sub: calling(chain(asking()).compile()) });
      const graph = await fixture.compile(build(), { config: policy });
      const expected = [];
      for (const [turn, minutes, length] of [
        [0, 61, 1],
        [1, 0, 2],
        [2, 61, 1],
      ]) {
        await graph.invoke(logged(turn), config());
        const before = await graph.getState(on(), { subgraphs: true });
        fixture.advance(minutes);
        await keep.sweep();
        expect(await historyOf(graph)).toHaveLength(length);
        expect(await graph.getState(on(), { subgraphs: true })).toEqual(before);
        expected.push(turn, "done", "in,answer yes");
        expect(await graph.invoke(new Command({ resume: "yes" }), config())).toEqual(logged(...expected));
      }
    });
  }
}
