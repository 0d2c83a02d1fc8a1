import { readFile } from "node:fs/promises";
import { ThreadkeepError } from "../errors.js";

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a directory. Name the langgraph.json inside it",
  EACCES: "this process may not read it. Check its permissions",
};

/** The JSON value in a config file. */
export async function readConfigFile(path: string): Promise<unknown> {
  const failure = (problem: string, options?: { cause: unknown }) =>
    new ThreadkeepError("invalid_config", `Cannot use ${path}: ${problem}.`, options);

  let bytes: Uint8Array;
  try {
    bytes = await readFile(path);
  } catch (cause) {
    const { code = "" } = cause as NodeJS.ErrnoException;
    throw failure(READ_FAILURES[code] ?? `reading it failed with ${code}`, { cause });
  }

  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw failure("it is not UTF-8 text. Save it with the UTF-8 encoding", { cause });
  }

  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's error is not kept as the cause, because it quotes the file, whose `env` block may hold secrets.
    const fault = describeSyntaxError(error as SyntaxError, text);
    throw failure(`it is not valid JSON (${fault}). Use UTF-8 and straight quotes, and no comments or trailing commas`);
  }
}

function describeSyntaxError({ message }: SyntaxError, text: string): string {
  const [, problem, position] = /^([^"]*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (problem) return `${problem} on line ${text.slice(0, Number(position)).split("\n").length}`;
  const token = /^Unexpected token '(.+?)', /su.exec(message)?.[1];
  if (token === undefined) return message.startsWith("Unexpected end") ? "it is empty or cut short" : "unexpected text";
  const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  return `unexpected character ${/^[!-~]$/.test(token) ? token : `U+${code}`}`;
}
