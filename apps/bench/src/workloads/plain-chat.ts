import type { Scope } from "@threadkeep/sqlite";
import { conversation, MESSAGES_PER_TURN } from "./chat.js";
import { repeat } from "./repeat.js";

export type State = { messages: unknown[] };

/** The chat's messages as plain objects. */
export const plainMessages = (turns: number) =>
  conversation(turns).map(({ id, type, content }) => ({ id, role: type, content }));

/** An agent loop with no LangGraph: each turn loads the thread, and stores a checkpoint after each message. */
export function plainChat({ checkpointer }: Scope, id: string, messages: unknown[]): Promise<void> {
  return repeat(messages.length / MESSAGES_PER_TURN, async (turn) => {
    const run = checkpointer.run(id);
    const values = (await run.get<State>())?.values ?? { messages: [] };
    for (const message of messages.slice(turn * MESSAGES_PER_TURN, (turn + 1) * MESSAGES_PER_TURN)) {
      values.messages.push(message);
      await run.put({ values });
    }
  });
}
