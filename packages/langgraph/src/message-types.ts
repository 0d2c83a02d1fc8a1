import { get_lc_unique_name } from "@langchain/core/load/serializable";
import {
  AIMessage,
  AIMessageChunk,
  type BaseMessage,
  ChatMessage,
  ChatMessageChunk,
  FunctionMessage,
  FunctionMessageChunk,
  HumanMessage,
  HumanMessageChunk,
  RemoveMessage,
  SystemMessage,
  SystemMessageChunk,
  ToolMessage,
  ToolMessageChunk,
} from "@langchain/core/messages";
import type { ValueType } from "@threadkeep/core";

type Fields = Record<string, unknown>;
type MessageClass = new (fields: never) => BaseMessage;

/** By stored name. A class's own name will not do, since a bundler may change it from one build to the next. */
const MESSAGE_CLASSES: Readonly<Record<string, MessageClass>> = {
  AIMessage,
  AIMessageChunk,
  ChatMessage,
  ChatMessageChunk,
  FunctionMessage,
  FunctionMessageChunk,
  HumanMessage,
  HumanMessageChunk,
  RemoveMessage,
  SystemMessage,
  SystemMessageChunk,
  ToolMessage,
  ToolMessageChunk,
};

function isEmptyObject(value: unknown): boolean {
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return false;
  for (const _ in value) return false;
  return true;
}

/** Leaves out the fields that a message's constructor gives the same value. */
function keepsField(key: string, value: unknown, message: object): boolean {
  if (value === undefined) return false;
  switch (key) {
    case "lc_serializable":
    case "lc_kwargs":
    case "lc_namespace":
    case "type":
    case "lc_direct_tool_output":
    case "__proto__":
      return false;
    case "additional_kwargs":
    case "response_metadata":
      return !isEmptyObject(value);
    case "tool_calls":
    case "invalid_tool_calls":
      return !Array.isArray(value) || value.length > 0 || (message as Fields).type !== "ai";
    default:
      return true;
  }
}

function fieldsOf(message: object): Fields {
  const fields: Fields = {};
  for (const key in message) {
    const value = (message as Fields)[key];
    if (keepsField(key, value, message)) fields[key] = value;
  }
  return fields;
}

/**
 * Messages are kept by their fields, not by `toJSON`, which misses a field that was set after construction.
 * They are built empty and then filled, because constructors rewrite content blocks and tool calls.
 */
function messageType(name: string, Message: MessageClass): ValueType {
  return {
    name: `langchain:${name}`,
    toData: fieldsOf,
    keepsField,
    fromData(data) {
      const message = new Message({ content: "" } as never) as unknown as Fields & { lc_kwargs: Fields };
      const { lc_kwargs } = message;
      for (const key in data as Fields) {
        if (key !== "__proto__") message[key] = lc_kwargs[key] = (data as Fields)[key];
      }
      return message;
    },
  };
}

/** A type for each of LangChain's message classes, by the name that LangChain gives the class in this process. */
export const MESSAGE_TYPES: ReadonlyMap<string, ValueType> = new Map(
  Object.entries(MESSAGE_CLASSES).map(([name, Message]) => [
    get_lc_unique_name(Message as never),
    messageType(name, Message),
  ]),
);

/** The field by which LangChain knows a message. Its key is a symbol, so it is not among those that are kept. */
export const MESSAGE_MARK = { [Symbol.for("langchain.message")]: true };
