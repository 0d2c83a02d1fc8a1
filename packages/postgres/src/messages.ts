import type { SqlArray, SqlParameter } from "@threadkeep/sql";
import { escapeText } from "./values.js";

const BIND = 0x42;
const [TEXT, BINARY] = [0, 1];
/** Execute, on the unnamed portal and for all rows. */
const EXECUTE = Buffer.from("E\0\0\0\x09\0\0\0\0\0", "latin1");
/** Describe, of the unnamed portal. */
const DESCRIBE = Buffer.from("D\0\0\0\x06P\0", "latin1");
/** The ids of int4, int8 and text. Every other element is a bytea. */
const ELEMENT_TYPES: Partial<Record<SqlArray["type"], number>> = { int: 23, bigint: 20, text: 25 };
const BYTEA = 17;
/** Up to this length, reserving three bytes a character is quicker than measuring. */
const SHORT_TEXT = 4096;
/** Up to this length, a loop is quicker than a call into Node. */
const TINY_TEXT = 16;
const SCRATCH = Buffer.allocUnsafeSlow(64 * 1024);

/**
 * The protocol messages that bind and run a statement, in one buffer. pg's own writer copies each parameter three
 * times, and sends an array only as text.
 */
export function execution(
  name: string,
  parameters: readonly SqlParameter[],
  unicode: boolean,
  describe: boolean,
): Buffer {
  const message = new MessageWriter(unicode);
  message.bind(name, parameters);
  if (describe) message.bytes(DESCRIBE);
  message.bytes(EXECUTE);
  return message.finish();
}

class MessageWriter {
  readonly #unicode: boolean;
  #buffer = SCRATCH;
  #at = 0;

  constructor(unicode: boolean) {
    this.#unicode = unicode;
  }

  bind(name: string, parameters: readonly SqlParameter[]): void {
    this.#buffer[0] = BIND;
    // After the length, which is filled in below, comes the portal's empty name.
    this.#buffer[5] = 0;
    this.#at = 6;
    this.#text(name);
    this.#buffer[this.#at++] = 0;
    this.#int16(parameters.length);
    for (const parameter of parameters) this.#int16(typeof parameter === "object" ? BINARY : TEXT);
    this.#int16(parameters.length);
    for (const parameter of parameters) this.#value(parameter);
    // No formats for the results: all come as text.
    this.#int16(0);
    this.#buffer.writeInt32BE(this.#at - 1, 1);
  }

  bytes(bytes: Uint8Array): void {
    this.#reserve(bytes.length).set(bytes, this.#at);
    this.#at += bytes.length;
  }

  finish(): Buffer {
    const written = this.#buffer.subarray(0, this.#at);
    return this.#buffer === SCRATCH ? Buffer.from(written) : written;
  }

  /** A value after its length. A number goes as its digits, unless it is an array's element. */
  #value(value: SqlParameter, type?: SqlArray["type"]): void {
    this.#int32(-1);
    if (value === null) return;
    const start = this.#at;
    if (typeof value === "string") this.#text(escapeText(value, this.#unicode));
    else if (typeof value === "number") this.#number(value, type);
    else if (ArrayBuffer.isView(value)) this.bytes(value);
    else this.#array(value);
    this.#buffer.writeInt32BE(this.#at - start, start - 4);
  }

  #number(value: number, type: SqlArray["type"] | undefined): void {
    if (type === "bigint") this.#int32(Math.floor(value / 2 ** 32));
    if (type === undefined) this.#text(String(value));
    else this.#int32(value | 0);
  }

  #array({ type, values }: SqlArray): void {
    // Dimensions, flags, element type, length and first index.
    for (const field of [1, 0, ELEMENT_TYPES[type] ?? BYTEA, values.length, 1]) this.#int32(field);
    for (const value of values) this.#value(value, type);
  }

  #text(text: string): void {
    const buffer = this.#reserve(text.length <= SHORT_TEXT ? 3 * text.length : Buffer.byteLength(text));
    let ascii = text.length <= TINY_TEXT;
    for (let index = 0; ascii && index < text.length; index++) {
      const unit = text.charCodeAt(index);
      buffer[this.#at + index] = unit;
      ascii = unit < 0x80;
    }
    this.#at += ascii ? text.length : buffer.write(text, this.#at);
  }

  #int16(value: number): void {
    this.#at = this.#reserve(2).writeUInt16BE(value, this.#at);
  }

  #int32(value: number): void {
    this.#at = this.#reserve(4).writeInt32BE(value, this.#at);
  }

  #reserve(length: number): Buffer {
    if (this.#at + length > this.#buffer.length) {
      const larger = Buffer.allocUnsafeSlow(length + 2 * this.#at + SCRATCH.length);
      this.#buffer.copy(larger, 0, 0, this.#at);
      this.#buffer = larger;
    }
    return this.#buffer;
  }
}
