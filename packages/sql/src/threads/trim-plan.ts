import { type CheckpointEntry, type HistoryEntry, type Slot, slotName } from "./entry.js";
import { HistoryWalk } from "./history-walk.js";

type Stored = Slot & { checkpoint: CheckpointEntry };

/** What stays of a thread. */
export interface TrimPlan {
  /** Slots that keep all their rows. */
  kept: Set<Slot>;
  /** Trimmed parents of kept checkpoints, by slot name. They keep their writes, and this history for replay. */
  histories: Map<string, Map<string, HistoryEntry>>;
  rootCount: number;
}

/** Chooses what stays when a thread is trimmed to its newest `keep` root checkpoints. */
export function planTrim(slots: ReadonlyMap<string, Slot>, keep: number, runStart: number): TrimPlan {
  const stored = [...slots.values()].filter((slot): slot is Stored => slot.checkpoint !== undefined);
  stored.sort((a, b) => b.seq - a.seq);
  const roots = stored.filter(({ checkpoint }) => checkpoint.namespace === "");
  const keptRoots = roots.slice(0, keep);
  const rootIsKept = new Map(roots.map(({ checkpoint }, at) => [checkpoint.id, at < keep]));
  const kept = new Set<Slot>(keptRoots);
  const trimmedParents = new Set(
    keptRoots.flatMap(({ checkpoint: { parentId } }) =>
      parentId === null || rootIsKept.get(parentId) ? [] : parentId,
    ),
  );

  const counts = new Map<string, number>();
  const isAmongNewest = (limit: number, ...group: unknown[]): boolean => {
    const key = JSON.stringify(group);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return (counts.get(key) as number) <= limit;
  };
  for (const slot of stored) {
    const { namespace, origin } = slot.checkpoint;
    if (namespace === "") continue;
    const [rootId, lasting] = origin ?? [undefined, true];
    // A root that is not stored at all may be on its way from the run in flight.
    const underKeptRoot = rootId !== undefined && (rootIsKept.get(rootId) ?? slot.seq >= runStart);
    if (underKeptRoot && isAmongNewest(keep, namespace, rootId)) kept.add(slot);
    if (lasting && isAmongNewest(keep, namespace)) kept.add(slot);
    // A replay of the oldest kept root starts from the state that the namespace had before it.
    if (lasting && rootId !== undefined && !underKeptRoot && isAmongNewest(1, namespace, null)) kept.add(slot);
    // A replay of a fork or an update starts from the state before its parent, which runtimes find by comparing ids.
    for (const parentId of lasting && rootId !== undefined ? trimmedParents : []) {
      if (slot.checkpoint.id < parentId && isAmongNewest(1, namespace, null, parentId)) kept.add(slot);
    }
  }

  const histories = historiesFor(
    stored.filter((slot) => kept.has(slot)),
    slots,
    kept,
  );
  // Writes often arrive before their checkpoint.
  for (const slot of slots.values()) if (!slot.checkpoint && !slot.trimmed && slot.seq >= runStart) kept.add(slot);
  return { kept, histories, rootCount: keptRoots.length };
}

function historiesFor(newestFirst: Stored[], slots: ReadonlyMap<string, Slot>, kept: Set<Slot>): TrimPlan["histories"] {
  const needed = new Map<string, { child: CheckpointEntry; channels: Set<string> }>();
  for (const { checkpoint } of newestFirst) {
    const { namespace, id, parentId, replayed, values } = checkpoint;
    const inherited = needed.get(slotName(namespace, id))?.channels ?? [];
    const channels = [...replayed, ...inherited].filter((channel) => !values.has(channel));
    if (parentId === null || channels.length === 0) continue;
    const parent = slotName(namespace, parentId);
    needed.set(parent, {
      child: checkpoint,
      channels: new Set([...channels, ...(needed.get(parent)?.channels ?? [])]),
    });
  }

  const histories: TrimPlan["histories"] = new Map();
  for (const [name, { child, channels }] of needed) {
    const parent = slots.get(name);
    if (!parent || kept.has(parent)) continue;
    const walk = new HistoryWalk(child, channels);
    // The parent's own writes stay as rows, where a fork in flight may add to them.
    let lost = walk.visit({ ...parent, writes: [] });
    while (walk.nextId !== null) lost = walk.visit(slots.get(slotName(child.namespace, walk.nextId)));
    const history = walk.result();
    // What was missing before must still read as missing.
    for (const channel of lost) history.delete(channel);
    if (history.size > 0) histories.set(name, history);
  }
  return histories;
}
