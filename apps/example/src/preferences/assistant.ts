import { Annotation, type LangGraphRunnableConfig, MessagesAnnotation, START, StateGraph } from "@langchain/langgraph";
import type { Keep } from "@threadkeep/sqlite";
import { forLangGraph, storeOf } from "@threadkeep/sqlite/langgraph";

export type Preferences = { language: "en" | "ko"; response_format: "paragraph" | "bullets" };

const DEFAULTS: Preferences = { language: "en", response_format: "paragraph" };
const ALLOWED = new Map<string, unknown[]>([
  ["language", ["en", "ko"]],
  ["response_format", ["paragraph", "bullets"]],
]);

export const preferencesOf = (userId: string) => ["users", userId, "preferences"];

const State = Annotation.Root({ ...MessagesAnnotation.spec, preferences: Annotation<Preferences> });
// A patch is context and not state, so that a later turn of the thread does not apply it again.
const Context = Annotation.Root({ userId: Annotation<string>, patch: Annotation<Record<string, unknown>> });

/** Merges the defaults, what is stored and the allowed part of this turn's patch. */
async function loadPreferences(_state: unknown, runtime: LangGraphRunnableConfig<typeof Context.State>) {
  const { userId, patch } = runtime.context as typeof Context.State;
  const store = storeOf(runtime);
  const namespace = preferencesOf(userId);
  const changes = Object.entries(patch).filter(([field, value]) => ALLOWED.get(field)?.includes(value));

  if (changes.length === 0) {
    return { preferences: { ...DEFAULTS, ...(await store.get<Preferences>(namespace, "profile"))?.value } };
  }
  // `update` is atomic, where a get followed by a put would lose one of two edits made at once.
  const merge = (stored?: Preferences) => ({ ...DEFAULTS, ...stored, ...Object.fromEntries(changes) });
  return { preferences: await store.update<Preferences>(namespace, "profile", merge) };
}

/** Stands in for a model. */
function reply({ preferences }: typeof State.State) {
  const text = preferences.language === "ko" ? "알겠습니다." : "Understood.";
  return { messages: [{ role: "ai", content: preferences.response_format === "bullets" ? `- ${text}` : text }] };
}

/** An assistant that remembers each thread's turns, and each user's preferences across threads. */
export function createAssistant(keep: Keep) {
  const graph = new StateGraph(State, Context)
    .addNode("loadPreferences", loadPreferences)
    .addNode("reply", reply)
    .addEdge(START, "loadPreferences")
    .addEdge("loadPreferences", "reply")
    .compile(forLangGraph(keep));

  const summary = ({ preferences, messages }: typeof State.State) => ({
    preferences,
    turns: messages.map((message) => message.text),
  });
  return {
    async say(userId: string, threadId: string, content: string, patch: Record<string, unknown> = {}) {
      const config = { configurable: { thread_id: threadId }, context: { userId, patch } };
      return summary(await graph.invoke({ messages: [{ role: "user", content }] }, config));
    },
    async recall(threadId: string) {
      return summary((await graph.getState({ configurable: { thread_id: threadId } })).values);
    },
  };
}
