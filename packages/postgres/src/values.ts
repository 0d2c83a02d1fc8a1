import type { SqlValue } from "@threadkeep/sql";

/** Starts an escape in stored text: four hex digits of a UTF-16 code unit follow. */
const ESCAPE = "\x01";
const ESCAPES = new RegExp(`${ESCAPE}([0-9a-f]{4})`, "g");
const BEYOND_ASCII = new RegExp(`[${ESCAPE}\\x80-\\uffff]`, "g");

const escapeUnit = (unit: string) => ESCAPE + unit.charCodeAt(0).toString(16).padStart(4, "0");

/** A parameter as pg sends it. A database whose encoding is not `unicode` gets text in ASCII, which all can hold. */
export function encode(value: SqlValue, unicode: boolean): string | Buffer | null {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") {
    if (!unicode) return value.replace(BEYOND_ASCII, escapeUnit);
    return value.includes(ESCAPE) ? value.replaceAll(ESCAPE, escapeUnit) : value;
  }
  return value === null || Buffer.isBuffer(value) ? value : Buffer.from(value.buffer, value.byteOffset, value.length);
}

function decodeText(text: string): string {
  if (!text.includes(ESCAPE)) return text;
  return text.replace(ESCAPES, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

function decodeBytes(text: string): Buffer {
  if (text.startsWith("\\x")) return Buffer.from(text.slice(2), "hex");
  // The server has `bytea_output = escape`.
  const byteOf = (_: string, code: string) => (code === "\\" ? code : String.fromCharCode(Number.parseInt(code, 8)));
  return Buffer.from(text.replace(/\\(\\|\d{3})/g, byteOf), "latin1");
}

const BOOL = 16;
const BYTEA = 17;
/** int8, int2, int4, float4, float8 and numeric. */
const NUMBERS = new Set([20, 21, 23, 700, 701, 1700]);

/** Reads a column of a type. pg's own parsers are global, and the application may have changed them. */
export function decoderOf(typeId: number): (text: string) => SqlValue {
  if (NUMBERS.has(typeId)) return Number;
  if (typeId === BOOL) return (text) => Number(text === "t");
  return typeId === BYTEA ? decodeBytes : decodeText;
}
