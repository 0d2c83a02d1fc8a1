import { StoredInstance } from "@threadkeep/core";

/** A value as JSON shows it to people and scripts. What JSON lacks is spelt out; `export` is the exact form. */
export function plainValue(value: unknown): unknown {
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  if (typeof value !== "object" || value === null) return value ?? null;
  if (Array.isArray(value) || value instanceof Set || value instanceof Map) return Array.from(value, plainValue);
  if (value instanceof StoredInstance) return { $type: value.type, data: plainValue(value.data) };
  if (value instanceof Date) return value.toJSON();
  if (value instanceof RegExp || value instanceof URL) return String(value);
  if (value instanceof Error) return { $type: value.name, message: value.message };
  if (value instanceof ArrayBuffer) return plainValue(new Uint8Array(value));
  if (ArrayBuffer.isView(value)) {
    const bytes = Buffer.from(value.buffer, value.byteOffset, value.byteLength);
    return { $type: value.constructor.name, base64: bytes.toString("base64") };
  }
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, plainValue(field)]));
}

/** A value as one line of JSON. */
export const oneLine = (value: unknown): string => JSON.stringify(plainValue(value));
