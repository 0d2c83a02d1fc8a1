import type { SqlValue } from "@threadkeep/sql";

/** Starts an escape in stored text: four hex digits of a UTF-16 code unit follow. */
const ESCAPE = "\x01";
const ESCAPES = new RegExp(`${ESCAPE}([0-9a-f]{4})`, "g");
const BEYOND_ASCII = new RegExp(`[${ESCAPE}\\x80-\\uffff]`, "g");

const escapeUnit = (unit: string) => ESCAPE + unit.charCodeAt(0).toString(16).padStart(4, "0");

/** Text as it is stored. A database whose encoding is not `unicode` gets it in ASCII, which all can hold. */
export function escapeText(text: string, unicode: boolean): string {
  if (!unicode) return text.replace(BEYOND_ASCII, escapeUnit);
  return text.includes(ESCAPE) ? text.replaceAll(ESCAPE, escapeUnit) : text;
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
