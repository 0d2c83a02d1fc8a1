import type { BaseCheckpointSaver } from "@langchain/langgraph";
import { StoredInstance, ThreadkeepError } from "@threadkeep/core";

/** LangGraph's serializer interface. */
export type Serde = BaseCheckpointSaver["serde"];

const SERIALIZED = "langgraph:serde";

/** Passes each value through a serializer. All of them are handed over before the first `await`. */
export async function serialize(serde: Serde, values: readonly unknown[]): Promise<unknown[]> {
  try {
    const dumped = await Promise.all(values.map((value) => serde.dumpsTyped(value)));
    return dumped.map((typed) => new StoredInstance(SERIALIZED, typed));
  } catch (cause) {
    throw new ThreadkeepError("unsupported_value", "The serde could not serialize a value. See the cause.", { cause });
  }
}

/** Whether a stored value came from a serializer. */
export function isSerialized(value: unknown): value is StoredInstance {
  return value instanceof StoredInstance && value.type === SERIALIZED;
}

/** The value that a serializer stored. One that was stored without a serializer passes through. */
export async function deserialize(serde: Serde | undefined, value: unknown): Promise<unknown> {
  if (!isSerialized(value)) return value;
  if (!serde) {
    throw new ThreadkeepError("invalid_config", "This thread was written with a serde. Pass it to forLangGraph.");
  }
  try {
    return await serde.loadsTyped(...(value.data as [string, Uint8Array]));
  } catch (cause) {
    throw new ThreadkeepError("corrupt", "The serde could not read a value. Check that it is the same one.", { cause });
  }
}
