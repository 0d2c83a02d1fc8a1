import type { Keep } from "@threadkeep/sqlite";
import { prose } from "./prose.js";
import { repeat } from "./repeat.js";

/** Enough writers at once to fill group commits. */
const SEEDERS = 500;

export const ownerName = (owner: number) => `owner-${owner}`;

/** Writes one-checkpoint threads, dealing them out in turn to the owners. */
export function fillThreads(keep: Keep, count: number, owners: number, ttl?: number): Promise<void> {
  const put = (index: number) =>
    keep
      .scope({ owner: ownerName(index % owners) })
      .checkpointer.put(
        { threadId: `seeded-${index}`, values: { note: prose(index, 100) } },
        { metadata: { team: `team-${index % 100}` }, ...(ttl && { ttl }) },
      );
  return repeat(count, put, SEEDERS);
}
