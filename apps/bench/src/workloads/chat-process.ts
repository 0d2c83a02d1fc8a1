import { answer } from "../harness/child.js";
import type { Place } from "../harness/place.js";
import { type ChatGraph, chatGraph, prepareTurns, question, thread } from "./chat.js";
import { type OpenSaver, openSaver } from "./contenders.js";

let saver: OpenSaver;
let graph: ChatGraph;

const api = {
  async open(contender: string, place: Place, turns: number) {
    prepareTurns(turns);
    saver = await openSaver(contender, place, { synced: true });
    graph = chatGraph(saver.checkpointer);
  },
  async turn(id: string, turn: number) {
    await graph.invoke(question(turn), thread(id));
  },
  close: async () => saver[Symbol.asyncDispose](),
};

export type ChatApi = typeof api;

answer(api);
