import { ThreadkeepError } from "../errors.js";
import { capture } from "./capture.js";
import { revive, undecodable } from "./revive.js";
import type { Tree } from "./tree.js";

/** A value as text that every database holds unchanged: well-formed, and free of NUL. */
export function encode(value: unknown, name = "value"): string {
  return encodeTree(capture(value, { name }), name);
}

/** As {@link encode}, for a value that is already captured. */
export function encodeTree(tree: Tree, name = "value"): string {
  try {
    return JSON.stringify(tree);
  } catch (cause) {
    throw new ThreadkeepError("too_large", `Cannot keep ${name}: it is too long once escaped. Split it.`, { cause });
  }
}

/** The tree that a stored text holds. */
export function parseTree(text: string): Tree {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw undecodable(error);
  }
}

/** A new value from the text that {@link encode} made. */
export function decode(text: string): unknown {
  return revive(parseTree(text));
}
