import assert from "node:assert/strict";
import { Annotation, Command, END, interrupt, MessagesAnnotation, Send, START, StateGraph } from "@langchain/langgraph";
import type { Scenario } from "../harness/scenario.js";
import { assertMessages, chatGraph, conversation, prepareTurns, question, thread } from "../workloads/chat.js";
import { SAVERS } from "../workloads/contenders.js";
import { measureGraph } from "../workloads/measure-graph.js";
import { prose } from "../workloads/prose.js";
import { range, repeat } from "../workloads/repeat.js";
import { shape } from "./chat-shapes.js";

const FILE_LENGTH = 4000;

const Workspace = Annotation.Root({
  files: Annotation<Record<string, { content: string; revision: number }>>({
    reducer: (files, changed) => ({ ...files, ...changed }),
    default: () => ({}),
  }),
  step: Annotation<number>,
});

export const fileMap: Scenario = {
  name: "file-map",
  group: "chat",
  entrants: SAVERS,
  figures: [
    {
      label: "200 files of 4 kB, one changing at each of 100 steps",
      metric: "ms",
      unit: "ms",
      target: { sqlite: 8, postgres: 10 },
    },
    { label: "200 files: disk", metric: "disk", unit: "bytes" },
  ],
  warmUp: 1,
  warmUps: 3,
  run(trial) {
    const [count, steps] = [trial.size(200, 5), trial.size(100, 3)];
    const file = (index: number, revision: number) => ({
      [`src/file-${index}.ts`]: { content: prose(revision * count + index, FILE_LENGTH), revision },
    });
    const files = Object.assign({}, ...range(count).map((index) => file(index, 0)));
    const edits = range(steps).map((step) => file((step * 37) % count, step + 1));
    return measureGraph(trial, {
      build: (checkpointer) =>
        new StateGraph(Workspace)
          .addNode("edit", ({ step }) => ({ files: edits[step], step: step + 1 }))
          .addEdge(START, "edit")
          .addConditionalEdges("edit", ({ step }) => (step < steps ? "edit" : END))
          .compile({ checkpointer }),
      work: (graph) => graph.invoke({ files, step: 0 }, { ...thread(), recursionLimit: steps + 1 }),
      check: async (graph) =>
        assert.deepEqual((await graph.getState(thread())).values.files, Object.assign({}, files, ...edits)),
    });
  },
};

const Summaries = Annotation.Root({
  summaries: Annotation<string[]>({ reducer: (all, more) => all.concat(more), default: () => [] }),
});

const fanOut = shape("send-500", "A 500-way `Send`", (trial) => {
  const documents = range(trial.size(500, 5)).map((index) => prose(index, 500));
  return measureGraph(trial, {
    synced: true,
    build: (checkpointer) =>
      new StateGraph(Summaries)
        .addNode("summarize", (input: unknown) => ({ summaries: [(input as { text: string }).text.slice(0, 200)] }))
        .addConditionalEdges(START, () => documents.map((text) => new Send("summarize", { text })))
        .compile({ checkpointer }),
    work: (graph) => graph.invoke({ summaries: [] }, thread()),
    check: async (graph) =>
      assert.deepEqual(
        (await graph.getState(thread())).values.summaries.toSorted(),
        documents.map((text) => text.slice(0, 200)).sort(),
      ),
  });
});

const subgraphs = shape("subgraphs", "25 turns of an agent two subgraphs deep", (trial) => {
  const turns = trial.size(25, 2);
  prepareTurns(turns);
  return measureGraph(trial, {
    synced: true,
    build: (checkpointer) => {
      const team = new StateGraph(MessagesAnnotation).addNode("agent", chatGraph()).addEdge(START, "agent").compile();
      return new StateGraph(MessagesAnnotation).addNode("team", team).addEdge(START, "team").compile({ checkpointer });
    },
    work: (graph) => repeat(turns, (turn) => graph.invoke(question(turn), thread())),
    check: async (graph) => assertMessages((await graph.getState(thread())).values.messages, conversation(turns)),
  });
});

const Counter = Annotation.Root({ count: Annotation<number> });

const tinyState = shape("tiny-state", "A counter, 1,000 steps", (trial) => {
  const steps = trial.size(1000, 5);
  return measureGraph(trial, {
    synced: true,
    build: (checkpointer) =>
      new StateGraph(Counter)
        .addNode("add", ({ count }) => ({ count: count + 1 }))
        .addEdge(START, "add")
        .addConditionalEdges("add", ({ count }) => (count < steps ? "add" : END))
        .compile({ checkpointer }),
    work: (graph) => graph.invoke({ count: 0 }, { ...thread(), recursionLimit: steps + 1 }),
    check: async (graph) => assert.equal((await graph.getState(thread())).values.count, steps),
  });
});

const approvals: Scenario = {
  ...shape("interrupts", "30 turns, each interrupted and resumed", (trial) => {
    const turns = trial.size(30, 2);
    const messages = conversation(turns);
    return measureGraph(trial, {
      synced: true,
      build: (checkpointer) =>
        new StateGraph(MessagesAnnotation)
          .addNode("approve", () => {
            const turn = Number(interrupt("Go ahead?"));
            return { messages: conversation(turn + 1, turn).slice(1) };
          })
          .addEdge(START, "approve")
          .compile({ checkpointer }),
      work: (graph) =>
        repeat(turns, async (turn) => {
          await graph.invoke(question(turn), thread());
          await graph.invoke(new Command({ resume: String(turn) }), thread());
        }),
      check: async (graph) => assertMessages((await graph.getState(thread())).values.messages, messages),
    });
  }),
  // A resume needs pending writes, which the saver that does nothing drops.
  entrants: SAVERS.filter(({ database }) => database !== "none"),
};

export const GRAPH_SHAPES = [fanOut, subgraphs, tinyState, approvals];
