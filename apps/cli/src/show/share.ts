import type { Keep, Share } from "@threadkeep/core";
import { formatNamespace } from "../arguments.js";
import { counted } from "../terminal/format.js";

/** What a share holds, in words. */
export async function describeShare(keep: Keep, { owner, namespace }: Share): Promise<string> {
  const parts: string[] = [];
  if (owner !== undefined) parts.push(`${counted(await keep.threads.count({ owner }), "thread")} of ${owner}`);
  for await (const record of namespace ? keep.export({ namespace }, { onDamaged: () => {} }) : []) {
    if (record.type === "end") parts.push(`${counted(record.items, "item")} under ${formatNamespace(namespace ?? [])}`);
  }
  return parts.join(" and ");
}
