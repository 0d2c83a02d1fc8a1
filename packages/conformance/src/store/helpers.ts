import type { BaseStore, Namespace, OpenOptions, SearchOptions } from "@threadkeep/core";

/** The namespace of tests that need only one. */
export const NOTES = ["users", "alice", "notes"];

/** The keys that a search returns, in its order. */
export async function keysOf(store: BaseStore, options: SearchOptions = {}, prefix: Namespace = []): Promise<string[]> {
  return (await store.search(prefix, options)).map(({ key }) => key);
}

/** Puts values by key in one batch, so that the last is the newest. */
export async function putAll(store: BaseStore, values: Record<string, unknown>, namespace = NOTES): Promise<void> {
  await store.batch(Object.entries(values).map(([key, value]) => ({ type: "put", namespace, key, value })));
}

/** Every key of a search, read a page at a time. */
export async function pagedKeys(store: BaseStore, options: SearchOptions, prefix: Namespace = []): Promise<string[]> {
  const keys: string[] = [];
  for (;;) {
    const page = await keysOf(store, { ...options, offset: keys.length }, prefix);
    if (page.length === 0) return keys;
    keys.push(...page);
  }
}

const TOPICS = [/cat|kitten/g, /dog|puppy/g, /fish/g, /bird/g, /horse/g];

/** Options with an embedder whose dimensions count the mentions of a few animals, and the log of its calls. */
export function animalIndex(fields?: string[], dims = 4): { options: OpenOptions; calls: string[][] } {
  const calls: string[][] = [];
  const embed = async (texts: string[]) => {
    calls.push(texts);
    return texts.map((text) => TOPICS.slice(0, dims).map((topic) => text.match(topic)?.length ?? 0));
  };
  return { options: { config: { store: { index: { dims, ...(fields && { fields }) } } }, embed }, calls };
}
