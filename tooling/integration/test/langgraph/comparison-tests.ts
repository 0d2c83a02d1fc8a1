import { Command, interrupt, MemorySaver, Overwrite, Send, START, StateGraph } from "@langchain/langgraph";
import { noise, Random, range } from "@threadkeep/conformance/internal";
import { expect } from "vitest";
import { calling, DURABILITIES, historyOf, logged, logState, on } from "../support/graphs.js";

const SEEDS = Number(process.env.THREADKEEP_TEST_GRAPHS ?? 6);
const ACTIONS = 12;

function randomNode(random, name, depth) {
  const kinds = ["append", "append", "append", "value", "ask", "overwrite", ...(depth < 2 ? ["call", "remember"] : [])];
  const kind = random.pick(kinds);
  if (kind === "append") return ({ log }) => logged(`${name}@${log.length} ${noise(name, name.length % 2 ? 300 : 0)}`);
  if (kind === "value") return ({ delta }) => ({ log: [`${name} saw ${delta.length}`] });
  if (kind === "ask") return () => logged(`${name} heard ${interrupt(name)}`);
  if (kind === "overwrite" && name.endsWith("0")) return ({ delta }) => ({ delta: new Overwrite(delta.slice(-3)) });
  if (kind === "overwrite") return () => ({});
  const subgraph = randomGraph(random, `${name}-`, depth + 1).compile(
    kind === "remember" ? { checkpointer: true } : {},
  );
  return calling(subgraph);
}

/** Layers of nodes that run at once, the last sometimes fanned out by `Send`. */
function randomGraph(random, prefix = "n", depth = 0) {
  const builder = new StateGraph(logState(random.pick([2, 5, 1000])));
  let previous = [START];
  for (const layer of range(1 + random.below(3 - depth))) {
    const names = range(1 + random.below(3 - depth)).map((n) => `${prefix}${layer}${n}`);
    for (const name of names) {
      builder
        .addNode(name, randomNode(random, name, depth))
        .addEdge(previous.length > 1 ? previous : previous[0], name);
    }
    previous = names;
  }
  if (random.below(3) > 0) return builder;
  const sends = () => range(3).map((n) => new Send("sent", { n }));
  return builder.addNode("sent", ({ n }) => logged(`sent ${n}`)).addConditionalEdges(previous[0], sends);
}

/** A state without its ids and times, which differ from run to run. */
function plain({ values, next, tasks, metadata }) {
  return {
    values,
    next,
    step: [metadata?.source, metadata?.step],
    tasks: tasks.map(({ name, interrupts, result }) => ({
      name,
      result: JSON.stringify(result),
      asks: interrupts.map(({ value }) => value),
    })),
  };
}

/** Does the same to any graph, given the same states. `past` is the part of its history that is still kept. */
function randomAction(random, step, kept) {
  const durability = random.pick(DURABILITIES);
  const at = random.below(Math.max(kept, 1));
  const turn = (graph) => graph.invoke(logged(`q${step}`), on({}, { durability }));
  const answer = (graph, [newest]) => {
    const asked = newest.tasks.flatMap(({ interrupts }) => interrupts);
    const resume = Object.fromEntries(asked.map(({ id, value }) => [id, `${value}${step}`]));
    return asked.length > 0 ? graph.invoke(new Command({ resume }), on({}, { durability })) : turn(graph);
  };
  const actions = {
    turn,
    answer,
    replay: (graph, past) => graph.invoke(null, { ...past[at].config, durability }),
    fork: (graph, past) => graph.invoke(logged(`fork${step}`), { ...past[at].config, durability }),
    update: (graph) => graph.updateState(on(), logged(`update${step}`), "n00").then(() => ({})),
    edit: (graph, past) => graph.updateState(past[at].config, logged(`edit${step}`), "n00").then(() => ({})),
    copy: (graph, past) => graph.updateState(past[at].config, null, "__copy__").then(() => ({})),
  };
  const name = kept === 0 ? "turn" : random.pick([...Object.keys(actions), "answer", "answer", "answer"]);
  return { name: `${name} at ${at} (${durability})`, act: actions[name] };
}

async function resultOf(acting) {
  const { __interrupt__: asked = [], ...values } = (await acting.catch((error) => ({ error: error.message }))) ?? {};
  return { values, asked: asked.map(({ value }) => value).sort() };
}

export function comparisonTests(test) {
  for (const seed of range(SEEDS)) {
    test(`a random graph under random actions and prunes acts as on MemorySaver, seed ${seed}`, async (fixture) => {
      const build = () => randomGraph(new Random(`graph ${seed}`));
      const reference = build().compile({ checkpointer: new MemorySaver() });
      const graphs = [await fixture.compile(build()), await fixture.compile(build())];
      const keep = await fixture.open();
      const random = new Random(`actions ${seed}`);
      const log = [];
      let [ours, theirs, pruned] = [[], [], 0];
      for (const step of range(ACTIONS)) {
        const { name, act } = randomAction(random, step, ours.length);
        log.push(name);
        const expected = await resultOf(act(reference, theirs));
        expect(await resultOf(act(random.pick(graphs), ours)), log.join("\n")).toEqual(expected);
        theirs = await historyOf(reference);
        if (seed % 2 === 1 && random.below(3) === 0) {
          const count = 1 + random.below(4);
          log.push(`prune to ${count}`);
          await keep.threads.prune(["t"], { keep: count });
          pruned = Math.max(pruned, theirs.length - count);
        }
        ours = await historyOf(random.pick(graphs));
        expect(ours.map(plain), log.join("\n")).toEqual(theirs.slice(0, theirs.length - pruned).map(plain));
      }
    });
  }
}
