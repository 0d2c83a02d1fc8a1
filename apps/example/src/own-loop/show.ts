import { open } from "@threadkeep/sqlite";
import { check, linesFrom } from "../check.js";

const AGENT = new URL("agent.js", import.meta.url);

export async function showOwnLoop(file: string): Promise<void> {
  check("The agent is killed after two steps", linesFrom(AGENT, file, "send the ticket"), [
    "find flights",
    "book a seat",
  ]);
  check("Started again, it does only what is left", linesFrom(AGENT, file), ["send the ticket"]);

  const keep = await open(file);
  const history: unknown[] = [];
  for await (const { values } of keep.checkpointer.list<{ done: string[] }>({ threadId: "trip" })) {
    history.unshift(values.done.at(-1));
  }
  check("Its history holds each step once", history, ["find flights", "book a seat", "send the ticket"]);
  await keep.close();
}
