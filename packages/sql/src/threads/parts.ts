import type { Context } from "../engine.js";
import type { ThreadMemories } from "./memory.js";
import type { ReadQueries } from "./read-queries.js";
import type { Reader } from "./reader.js";
import type { WriteQueries } from "./write-queries.js";

/** What every view of one database's threads shares. */
export interface ThreadParts extends Context {
  readonly reads: ReadQueries;
  readonly writes: WriteQueries;
  readonly reader: Reader;
  readonly memories: ThreadMemories;
}
