import { noise, type Random } from "../harness/random.js";
import type { Action, Model } from "./model.js";

const THREADS = ["t1", "t2", "t3"];
const OWNERS = ["alice", "bob"];
const RUN_SLOTS = 4;
/** Time moves in steps that never land within minutes of an expiry, so slack and real time decide nothing. */
const TIME_STEP = 25;
const TTLS = [35, 110];

/** The list with a new element, after an edit of one of the kinds that storage shares content across. */
function edited(random: Random, list: readonly string[], id: string): string[] {
  const element = `${id} ${noise(id, random.pick([4, 300, 1500]))}`;
  const at = random.below(list.length + 1);
  const edits = [
    () => [...list, element],
    () => [...list, element],
    () => [...list.slice(1), element],
    () => list.toSpliced(at, 1, element),
    () => list.toSpliced(at, 0, element, ...list.slice(0, 1)),
    // The same in every list, so that content returns after a prune has freed it.
    () => [...list.slice(at).reverse(), noise("recurring", 1500), element],
  ];
  return random.pick(edits)();
}

/** A call that makes sense in this state. `id` is new, and sorts after every earlier one. */
export function randomAction(random: Random, model: Model, instances: number, id: string): Action {
  const thread = random.pick(THREADS);
  const stored = model.threads[thread];
  const rightful = stored?.owner ?? null;
  const by = { instance: random.below(instances), owner: random.pick([rightful, rightful, null, random.pick(OWNERS)]) };
  const run = random.below(RUN_SLOTS);
  const state = model.runs[run];
  if (random.below(10) < 6) {
    if (!state || random.below(10) < (state.failure ? 9 : 2)) {
      const from = stored && random.below(3) === 0 ? random.pick(stored.steps)?.id : undefined;
      return { type: "start", run, by, thread, from, ttl: random.pick([undefined, undefined, ...TTLS]) };
    }
    if (state.parentId !== null && random.below(4) === 0) return { type: "write", run, id };
    const parent = model.threads[state.thread]?.steps.find((step) => step.id === state.parentId);
    return { type: "put", run, id, list: edited(random, parent?.list ?? [], id) };
  }
  const strategy = random.pick(["delete", "keep_latest"]);
  const common: Action[] = [
    { type: "update", by, thread, ttl: random.pick([null, ...TTLS]), strategy },
    { type: "prune", by, thread, keep: 1 + random.below(3) },
    { type: "copy", by, thread, to: random.pick(THREADS), id },
    { type: "count", by, owner: by.owner ?? random.pick(OWNERS), ttl: random.pick([undefined, ...TTLS]) },
    { type: "count", by, owner: "alice", ttl: undefined },
    { type: "sweep", by },
    { type: "advance", minutes: TIME_STEP },
  ];
  const rare: Action[] = [
    { type: "delete", by, thread },
    { type: "erase", by, owner: random.pick(OWNERS) },
  ];
  return random.pick([...common, ...common, ...rare]);
}

/** Whether the contract promises that two calls made at once act as if one came after the other. */
export function canRace(first: Action, second: Action): boolean {
  const types = [first.type, second.type];
  if (types.includes("advance")) return false;
  if ("run" in first && "run" in second) return first.run !== second.run;
  // These reach many threads, one batch at a time, and a copy reaches two.
  return !types.every((type) => type === "copy" || type === "erase" || type === "sweep");
}
