import { constants } from "node:buffer";
import { Failure } from "./failure.js";
import { safeJson } from "./terminal/safe-text.js";

/** Characters to gather before a write, because most records are tiny. */
const CHUNK_SIZE = 64 * 1024;
const NEWLINE = 0x0a;

/** Records as JSON Lines. */
export async function* toJsonLines(records: AsyncIterable<unknown>): AsyncGenerator<string> {
  let chunk = "";
  for await (const record of records) {
    chunk += `${safeJson(record)}\n`;
    if (chunk.length < CHUNK_SIZE) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** The records of JSON Lines. `readline` will not do: it mends bad UTF-8 in silence, and splits at U+2028. */
export async function* fromJsonLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<unknown> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let number = 0;
  for await (const line of lines(chunks)) {
    number++;
    let record: unknown;
    try {
      const text = decoder.decode(line);
      if (text.trim() === "") continue;
      record = JSON.parse(text);
    } catch (error) {
      const problem = error instanceof SyntaxError ? "JSON: the file is cut off, edited or no export" : "UTF-8 text";
      throw new Failure(`Line ${number} is not ${problem}. Use the file as \`threadkeep export\` wrote it.`);
    }
    yield record;
  }
}

async function* lines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...parts, chunk.subarray(start, end)]);
      parts = [];
      size = 0;
      start = end + 1;
    }
    parts.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > constants.MAX_STRING_LENGTH) throw new Failure("A line is too long to be part of an export.");
  }
  yield Buffer.concat(parts);
}
