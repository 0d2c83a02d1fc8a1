import type { Batcher } from "../batcher.js";
import type { Context } from "../engine.js";
import type { ThreadMemories } from "./memory.js";
import type { ReadQueries } from "./read-queries.js";
import type { Reader } from "./reader.js";
import type { NewThreadRow } from "./thread-row.js";
import type { WriteQueries } from "./write-queries.js";

/** What every view of one database's threads shares. */
export interface ThreadParts extends Context {
  readonly reads: ReadQueries;
  readonly writes: WriteQueries;
  readonly reader: Reader;
  readonly memories: ThreadMemories;
  /** Inserts empty threads in groups. Resolves to `undefined` where the id is taken. */
  readonly creations: Batcher<NewThreadRow, true | undefined>;
}
