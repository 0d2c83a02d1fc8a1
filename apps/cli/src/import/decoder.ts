import { LIMITS } from "@threadkeep/core";
import { LRUCache } from "lru-cache";
import { Undecodable } from "./official-source.js";

/** The official serializer's way of reading. */
export interface Serializer {
  loadsTyped(type: string, data: string): Promise<unknown>;
}

type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
type Tagged = { lc: 1 | 2; kwargs?: { id?: unknown } } & Record<string, Json>;

/** A `Map` or a snapshot that grows is a new record at every step, so not all can be remembered. */
const REMEMBERED_CHARACTERS = 16 * 1024 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * Decodes one thread's values. The official savers store every message again at every step, and building one is
 * slow. So the official serializer is given each distinct tagged record once, and the rest is plain JSON.
 */
export class Decoder {
  readonly #serializer: Serializer;
  /** By a message's id, or by the whole text of a record that has none. */
  readonly #built = new LRUCache<string, { record: Tagged; value: unknown }>({ maxSize: REMEMBERED_CHARACTERS });
  #building: Promise<void>[] = [];

  constructor(serializer: Serializer) {
    this.#serializer = serializer;
  }

  async decode(type: string | null, bytes: Uint8Array | null): Promise<unknown> {
    if (type === "bytes") return new Uint8Array(bytes ?? []);
    if (type !== "json" && type !== null) {
      const writer = type === "msgpack" || type === "pickle" ? "Python's LangGraph" : "a custom serializer";
      throw new Undecodable(`it holds ${JSON.stringify(type)} data, which ${writer} writes`);
    }
    let json: Json;
    try {
      json = JSON.parse(utf8.decode(bytes ?? undefined));
    } catch {
      throw new Undecodable("it is not JSON, so it is damaged or a custom serializer wrote it");
    }
    return this.revive(json);
  }

  /** Replaces the tagged records in freshly parsed JSON. Equal records give one shared instance. */
  async revive(json: unknown): Promise<unknown> {
    const holder = [json as Json];
    try {
      this.#replaceIn(holder, 0);
    } finally {
      await Promise.all(this.#building.splice(0));
    }
    return holder[0];
  }

  #replaceIn(holder: object, depth: number): void {
    if (depth > LIMITS.depth) throw new Undecodable(`it is nested more than ${LIMITS.depth} levels deep`);
    const fields = holder as Record<string | number, unknown>;
    for (const key of Array.isArray(holder) ? holder.keys() : Object.keys(holder)) {
      const child = fields[key] as Tagged | null;
      if (typeof child !== "object" || child === null) continue;
      if (child.lc !== 1 && child.lc !== 2) {
        this.#replaceIn(child, depth + 1);
        continue;
      }
      const name = typeof child.kwargs?.id === "string" ? `id ${child.kwargs.id}` : JSON.stringify(child);
      const known = this.#built.get(name);
      if (known && isSameJson(known.record, child)) fields[key] = known.value;
      else this.#building.push(this.#build(name, child).then((value) => void Reflect.set(fields, key, value)));
    }
  }

  async #build(name: string, record: Tagged): Promise<unknown> {
    try {
      const text = JSON.stringify(record);
      const value = await this.#serializer.loadsTyped("json", text);
      this.#built.set(name, { record, value }, { size: text.length });
      return value;
    } catch {
      // The serializer's own message quotes the stored value.
      throw new Undecodable(`LangChain cannot build its ${JSON.stringify(record.id ?? record.type)?.slice(0, 200)}`);
    }
  }
}

/** Several times faster than `isDeepStrictEqual`, and it minds the order of keys. */
function isSameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, at) => isSameJson(x, b[at]));
  }
  const keys = Object.keys(a);
  const otherKeys = Object.keys(b);
  return (
    keys.length === otherKeys.length && keys.every((key, at) => key === otherKeys[at] && isSameJson(a[key], b[key]))
  );
}
