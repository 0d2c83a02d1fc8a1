import { AIMessage, type BaseMessage, HumanMessage, RemoveMessage } from "@langchain/core/messages";
import { type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import {
  assertThread,
  chatGraph,
  conversation,
  MESSAGES_PER_TURN,
  messageAt,
  question,
  thread,
} from "../workloads/chat.js";
import { SAVERS } from "../workloads/contenders.js";
import { measureChat, measureGraph } from "../workloads/measure-graph.js";
import { noise, prose } from "../workloads/prose.js";
import { range, repeat } from "../workloads/repeat.js";

/** A shape that nothing was tuned on, raced at equal durability. */
export function shape(name: string, label: string, run: Scenario["run"]): Scenario {
  const time: Figure = { label, metric: "ms", unit: "ms", target: { sqlite: 1, postgres: 2 } };
  return { name, group: "shapes", entrants: SAVERS, figures: [time], run };
}

interface EditedChat {
  /** The thread starts with this many turns, written in one step. */
  start?: number;
  turns: number;
  /** Messages to send ahead of a turn's question. They remove, replace or add, as LangGraph's reducer has it. */
  edits(turn: number): BaseMessage[];
}

function measureEditedChat(trial: Trial, { start = 0, turns, edits }: EditedChat) {
  const expected = new Map(conversation(start).map((message) => [message.id, message]));
  const inputs = range(turns).map((step) => {
    const turn = start + step;
    const sent = edits(turn);
    for (const message of [...sent, ...conversation(turn + 1, turn)]) {
      if (message.type === "remove") expected.delete(message.id);
      else expected.set(message.id, message);
    }
    return { messages: [...sent, ...question(turn).messages] };
  });
  return measureGraph(trial, {
    synced: true,
    build: chatGraph,
    before: async (graph) => start && graph.updateState(thread(), { messages: conversation(start) }, "agent"),
    work: (graph) => repeat(turns, (step) => graph.invoke(inputs[step] ?? null, thread())),
    check: (graph) => assertThread(graph, 0, [...expected.values()]),
  });
}

const longChat = shape("chat-at-1000", "3 more turns on a thread of 1,000", (trial) =>
  measureEditedChat(trial, { start: trial.size(1000, 5), turns: 3, edits: () => [] }),
);

const slidingWindow = shape("sliding-window", "60 turns, keeping the last 40 messages", (trial) => {
  const kept = trial.smoke ? 2 : 10;
  const expired = (turn: number) => (turn < kept ? [] : conversation(turn - kept + 1, turn - kept));
  return measureEditedChat(trial, {
    start: kept,
    turns: trial.size(60, 3),
    edits: (turn) => expired(turn).map(({ id = "" }) => new RemoveMessage({ id })),
  });
});

const middleEdits = shape("middle-edits", "30 turns from turn 30, each rewriting an earlier answer", (trial) =>
  measureEditedChat(trial, {
    start: trial.size(30, 3),
    turns: trial.size(30, 3),
    edits: (turn) => {
      const { id } = messageAt(((turn * 7) % (turn - 1)) * MESSAGES_PER_TURN + 3);
      return [new AIMessage({ id, content: prose(-turn, 800) })];
    },
  }),
);

const images = shape("images", "4 turns, two of which add a 5 MB image", (trial) =>
  measureEditedChat(trial, {
    turns: trial.size(4, 2),
    edits: (turn) => {
      if (turn % 2) return [];
      const url = `data:image/jpeg;base64,${noise(turn, trial.smoke ? 50_000 : 5_000_000)}`;
      return [new HumanMessage({ id: `image-${turn}`, content: [{ type: "image_url", image_url: { url } }] })];
    },
  }),
);

const durabilityModes = (["sync", "async", "exit"] as const).map((durability) =>
  shape(`durability-${durability}`, `40 turns with \`durability: "${durability}"\``, (trial) =>
    measureChat(trial, { turns: trial.size(40, 2), durability, synced: true }),
  ),
);

const distantServer: Scenario = {
  ...shape("network-delay", "20 turns, 5 ms from the server", (trial) =>
    measureChat(trial, { turns: trial.size(20, 2) }),
  ),
  entrants: [...on("threadkeep", ["postgres", "mysql"]), ...on("official", ["postgres"])],
  networkDelayMs: 5,
};

export const CHAT_SHAPES = [longChat, slidingWindow, middleEdits, images, ...durabilityModes, distantServer];
