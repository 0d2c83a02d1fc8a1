import { Document } from "@langchain/core/documents";
import { get_lc_unique_name, type Serializable } from "@langchain/core/load/serializable";
import { Command, Overwrite, Send } from "@langchain/langgraph";
import type { ValueType, ValueTypes } from "@threadkeep/core";
import { checkRecord, invalidInput } from "@threadkeep/core/internal";
import { MESSAGE_MARK, MESSAGE_TYPES } from "./message-types.js";

/** A class whose instances are their own enumerable fields. */
export type KeptClass = abstract new (...parameters: never[]) => object;

/** Keeps own fields and restores them onto the prototype, so no constructor runs on stored data. */
function fieldsType(name: string, prototype: object): ValueType {
  const mark = "_updateId" in prototype ? MESSAGE_MARK : undefined;
  return {
    name,
    toData: (instance) => ({ ...instance }),
    fromData: (data) => Object.assign(Object.create(prototype, Object.getOwnPropertyDescriptors(data)), mark),
  };
}

/** An error's fields that are not enumerable. */
const ERROR_FIELDS = ["message", "stack", "cause"] as const;
/** Their instances hold content outside any field, which would be lost. */
const OPAQUE_CLASSES = [Array, ArrayBuffer, Date, Map, RegExp, Set, URL, Object.getPrototypeOf(Uint8Array)];

/** The type of one of the application's classes. */
function listedType(name: string, Class: KeptClass): ValueType {
  const prototype: object | undefined = typeof Class === "function" ? Class.prototype : undefined;
  if (!prototype) throw invalidInput(`classes.${name} must be a class.`);
  if (OPAQUE_CLASSES.some((Opaque) => Class === Opaque || prototype instanceof Opaque)) {
    throw invalidInput(`classes.${name} extends a built-in class whose content is not in fields. Hold it in a field.`);
  }
  const type = fieldsType(`class:${name}`, prototype);
  if (Class !== Error && !(prototype instanceof Error)) return type;
  const hiddenIn = (error: object) => ERROR_FIELDS.filter((key) => Object.hasOwn(error, key));
  return {
    name: type.name,
    toData: (error: Error) => ({ ...error, ...Object.fromEntries(hiddenIn(error).map((key) => [key, error[key]])) }),
    fromData(data) {
      const error = type.fromData(data) as Error;
      for (const key of hiddenIn(error)) Object.defineProperty(error, key, { enumerable: false });
      return error;
    },
  };
}

/** `@langchain/langgraph` does not export this class, and knows its instances by `lg_name` alone. */
class DeltaSnapshot {
  readonly lg_name = "DeltaSnapshot";
  value: unknown;
}

/** LangGraph's own classes, by their `lg_name`. */
const GRAPH_TYPES = new Map<unknown, ValueType>([
  ["DeltaSnapshot", fieldsType("langgraph:DeltaSnapshot", DeltaSnapshot.prototype)],
  ["Overwrite", fieldsType("langgraph:Overwrite", Overwrite.prototype)],
  ["Send", fieldsType("langgraph:Send", Send.prototype)],
  [
    "Command",
    {
      name: "langgraph:Command",
      toData: ({ graph, update, resume, goto }: Command) => ({ graph, update, resume, goto }),
      fromData: (data) => new Command(data as ConstructorParameters<typeof Command>[0]),
    },
  ],
]);

const DOCUMENT = fieldsType("langchain:Document", Document.prototype);

/** The modules of `@langchain/core` whose classes are data. Stored text can build nothing outside them. */
const DATA_MODULES: readonly unknown[] = ["prompts", "prompt_values", "output_parsers"];

function isDataClass([library, module]: readonly unknown[]): boolean {
  return library === "langchain_core" && DATA_MODULES.includes(module);
}

/** Prompts and the like go through LangChain's loader, which is asynchronous. */
const SERIALIZABLE: ValueType = {
  name: "langchain:Serializable",
  toData: (instance) => JSON.stringify(instance),
  async fromData(data) {
    JSON.parse(data as string, (key, value) => {
      if (key === "__lc_escaped__" || value?.lc !== 1 || value.type !== "constructor") return value;
      if (isDataClass(value.id) || value.id[1] === "messages") return value;
      throw new TypeError("Not a data class.");
    });
    const { load } = await import("@langchain/core/load");
    return load(data as string);
  },
};

const BUILT_IN = [...MESSAGE_TYPES.values(), ...GRAPH_TYPES.values(), DOCUMENT, SERIALIZABLE];

/** The classes of LangChain and LangGraph that can be in thread state, and the application's own. */
export class LangChainTypes implements ValueTypes {
  readonly #byName = new Map(BUILT_IN.map((type) => [type.name, type]));
  /** Filled as classes are met. They are known by name, since a process may load two copies of LangChain. */
  readonly #byPrototype = new WeakMap<object, ValueType | null>();

  constructor(classes: Readonly<Record<string, KeptClass>> = {}) {
    checkRecord(classes, "classes");
    for (const [name, Class] of Object.entries(classes)) {
      const type = listedType(name, Class);
      this.#byName.set(type.name, type);
      this.#byPrototype.set(Class.prototype, type);
    }
  }

  named(name: string): ValueType | undefined {
    return this.#byName.get(name);
  }

  typeOf(instance: object): ValueType | undefined {
    const prototype: object = Object.getPrototypeOf(instance);
    let type = this.#byPrototype.get(prototype);
    if (type === undefined) {
      type = this.#recognize(instance) ?? null;
      // Another realm's plain objects share a prototype whatever their fields.
      if (Object.getPrototypeOf(prototype) === null) return undefined;
      this.#byPrototype.set(prototype, type);
    }
    return type ?? undefined;
  }

  #recognize(instance: Partial<Serializable & { lg_name: unknown }>): ValueType | undefined {
    if (instance.lg_name !== undefined) return GRAPH_TYPES.get(instance.lg_name);
    if (instance.constructor?.name === Document.name && "pageContent" in instance) return DOCUMENT;
    if (!instance.lc_serializable || !instance.lc_namespace) return undefined;
    if (isDataClass(instance.lc_namespace)) return SERIALIZABLE;
    return MESSAGE_TYPES.get(get_lc_unique_name(instance.constructor as typeof Serializable));
  }
}
