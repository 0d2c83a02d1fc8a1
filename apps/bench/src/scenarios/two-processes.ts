import { Child } from "../harness/child.js";
import type { Scenario } from "../harness/scenario.js";
import { assertThread, chatGraph, conversation, question, thread } from "../workloads/chat.js";
import type { ChatApi } from "../workloads/chat-process.js";
import { openSaver, SAVERS } from "../workloads/contenders.js";
import { repeat } from "../workloads/repeat.js";
import { shape } from "./chat-shapes.js";

const CHAT_PROCESS = new URL("../workloads/chat-process.js", import.meta.url);

export const twoProcesses: Scenario = {
  ...shape("two-processes", "50 turns, alternating between two processes", async (trial) => {
    const turns = trial.size(50, 4);
    const expected = conversation(turns);
    const place = await trial.fresh();
    await using saver = await openSaver(trial.contender, place, { synced: true });
    const graph = chatGraph(saver.checkpointer);
    await using other = new Child<ChatApi>(CHAT_PROCESS);
    await other.call("open", trial.contender, place, turns);
    // The other process is new in every round, so it warms up here, on short threads.
    await repeat(trial.size(30, 0), (turn) => other.call("turn", `warm-up-${Math.floor(turn / 5)}`, turn % 5));
    const ms = await trial.time(() =>
      repeat(turns, (turn) =>
        turn % 2 ? other.call("turn", "shared", turn) : graph.invoke(question(turn), thread("shared")),
      ),
    );
    await other.call("close");
    await assertThread(graph, "shared", expected);
    return { ms };
  }),
  entrants: SAVERS.filter(({ database }) => database !== "none"),
};
