import { types } from "node:util";
import { LIMITS, ThreadkeepError } from "@threadkeep/core";

/** A stored value sits a few levels down in a response. */
const MAX_DEPTH = LIMITS.depth + 64;

const MESSAGE_BRAND = Symbol.for("langchain.message");

/** A JSON response. */
export function json(value: unknown, status = 200): Response {
  return new Response(toJsonText(value), { status, headers: { "content-type": "application/json" } });
}

export function noContent(): Response {
  return new Response(null, { status: 204 });
}

export function toJsonText(value: unknown): string {
  return JSON.stringify(toJsonValue(value)) ?? "null";
}

/**
 * The value with a stand-in for each part that `JSON.stringify` would throw on or empty. What needs none is shared,
 * not copied.
 */
export function toJsonValue(value: unknown, depth = 0): unknown {
  if (typeof value === "bigint") return String(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) {
    throw new ThreadkeepError("too_large", `A value is nested deeper than ${LIMITS.depth} levels. Flatten it.`);
  }
  if (Array.isArray(value)) return convertElements(value, depth + 1);
  const standIn = Object.getPrototypeOf(value) === Object.prototype ? value : standInFor(value);
  return standIn === value
    ? convertFields(value as Record<string, unknown>, depth + 1)
    : toJsonValue(standIn, depth + 1);
}

function convertElements(elements: unknown[], depth: number): unknown[] {
  let result = elements;
  for (let index = 0; index < elements.length; index++) {
    const converted = toJsonValue(elements[index], depth);
    if (converted === elements[index]) continue;
    if (result === elements) result = [...elements];
    result[index] = converted;
  }
  return result;
}

function convertFields(fields: Record<string, unknown>, depth: number): Record<string, unknown> {
  let result = fields;
  for (const key of Object.keys(fields)) {
    const converted = toJsonValue(fields[key], depth);
    if (converted === fields[key]) continue;
    // The spread makes even "__proto__" an own key, so the assignment cannot reach the prototype.
    if (result === fields) result = { ...fields };
    result[key] = converted;
  }
  return result;
}

function standInFor(value: object): unknown {
  if (types.isDate(value)) return value.toJSON();
  if (types.isMap(value) || types.isSet(value)) return [...value];
  if (types.isArrayBuffer(value)) return Buffer.from(value).toString("base64");
  if (types.isUint8Array(value) || types.isDataView(value)) {
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString("base64");
  }
  if (types.isTypedArray(value)) return [...value];
  if (types.isRegExp(value)) return String(value);
  if (types.isNativeError(value)) return { name: value.name, message: value.message };
  // The SDK expects a LangChain message as its own fields. Its `toDict` would empty a Map or a Date among them.
  if (MESSAGE_BRAND in value)
    return Object.fromEntries(Object.entries(value).filter(([key]) => !key.startsWith("lc_")));
  return "toJSON" in value && typeof value.toJSON === "function" ? value.toJSON() : value;
}
