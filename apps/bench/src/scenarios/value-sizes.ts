import assert from "node:assert/strict";
import { type Keep, LIMITS } from "@threadkeep/sqlite";
import { collectGarbage, watchMemory } from "../harness/memory.js";
import { type Figure, on, type Scenario, type Trial } from "../harness/scenario.js";
import { openKeep } from "../workloads/contenders.js";
import { noise } from "../workloads/prose.js";
import { range } from "../workloads/repeat.js";

const SHAPES = [
  { name: "text", sizes: "A string of 2 → 20 MB", make: (scale: number) => noise(scale, scale * 2000) },
  {
    name: "records",
    sizes: "10,000 → 100,000 records",
    make: (scale: number) => range(scale * 10).map((id) => ({ id, text: noise(id, 64), tags: ["a", id % 7] })),
  },
];

interface Holder {
  write(keep: Keep, value: unknown): Promise<unknown>;
  read(keep: Keep): Promise<unknown>;
}

const HOLDERS: Record<string, Holder> = {
  checkpoint: {
    write: (keep, value) => keep.checkpointer.put({ threadId: "large", values: { value } }),
    read: async (keep) => (await keep.checkpointer.get({ threadId: "large" }))?.values.value,
  },
  item: {
    write: (keep, value) => keep.store.put(["large"], "key", { value }),
    read: async (keep) => (await keep.store.get(["large"], "key"))?.value.value,
  },
};

const doubling = (levels: number): unknown => range(levels).reduce((inner: unknown) => [inner, inner], 0);

const PAST_LIMITS: Record<string, () => unknown> = {
  "too long": () => "x".repeat(LIMITS.valueSize + 1),
  "too deep": () => range(100_000).reduce((inner: unknown) => [inner], 0),
  "of too many elements": () => doubling(60),
};

/** Writes a value, and reads it with another instance. */
async function roundTrip(trial: Trial, holder: Holder, value: unknown): Promise<[ms: number, peak: number]> {
  const place = await trial.fresh();
  await using writer = await openKeep(place);
  await using reader = await openKeep(place);
  collectGarbage();
  using memory = watchMemory();
  let read: unknown;
  const ms = await trial.time(async () => {
    await holder.write(writer, value);
    read = await holder.read(reader);
  });
  const peak = memory.peak();
  assert.deepEqual(read, value);
  return [ms, peak];
}

const CASES = SHAPES.flatMap((shape) =>
  Object.entries(HOLDERS).map(([place, holder]) => ({ ...shape, place, holder, key: `${shape.name} ${place}` })),
);

export const valueSizes: Scenario = {
  name: "value-sizes",
  group: "growth",
  entrants: on("threadkeep"),
  figures: [
    ...CASES.flatMap(({ sizes, place, key }) =>
      (["ms", "bytes"] as const).map(
        (unit): Figure => ({
          label: `${sizes} in one ${place}, written and read: ${unit === "ms" ? "time" : "peak memory"}`,
          metric: `${key} large ${unit}`,
          unit,
          against: { metric: `${key} small ${unit}`, atMost: 15 },
        }),
      ),
    ),
    ...Object.keys(PAST_LIMITS).map(
      (kind): Figure => ({ label: `Refusing a value ${kind}`, metric: kind, unit: "ms" }),
    ),
  ],
  rounds: 1,
  warmUp: 0.1,
  async run(trial) {
    const metrics: Record<string, number> = {};
    for (const { make, holder, key } of CASES) {
      for (const [size, times] of Object.entries({ small: 1, large: 10 })) {
        const [ms, bytes] = await roundTrip(trial, holder, make(times * trial.size(1000, 1)));
        Object.assign(metrics, { [`${key} ${size} ms`]: ms, [`${key} ${size} bytes`]: bytes });
      }
    }
    await using keep = await openKeep(await trial.fresh());
    for (const [kind, make] of Object.entries(PAST_LIMITS)) {
      const value = make();
      const put = () => keep.store.put(["large"], "key", { value });
      metrics[kind] = await trial.time(() => assert.rejects(put, { code: "too_large" }));
    }
    return metrics;
  },
};
