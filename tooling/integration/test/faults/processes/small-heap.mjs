// Runs with a heap of 512 MB, and reports what became of each input.
import { LIMITS } from "@threadkeep/core";
import { open, parameters, tell } from "./parent.mjs";

const MIB = 1024 * 1024;
const repeatedly = (times, wrap, core) => Array.from({ length: times }).reduce(wrap, core);

const PAST_LIMITS = {
  "a long string": () => "x".repeat(LIMITS.valueSize + 1),
  "a large buffer": () => Buffer.alloc(LIMITS.valueSize + 1),
  "one string many times": () => Array(2000).fill("x".repeat(MIB)),
  "one buffer many times": () => Array(2000).fill(Buffer.alloc(MIB)),
  "deep nesting": () => repeatedly(200_000, (inner) => [inner], 0),
  "a sparse array": () => new Array(2 ** 32 - 1),
  "arrays that double at each level": () => repeatedly(60, (inner) => [inner, inner], 0),
  "objects that double at each level": () => repeatedly(60, (inner) => ({ left: inner, right: inner }), 0),
};

const keep = await open();
const PLACES = {
  channel: [
    (value) => keep.checkpointer.put({ threadId: "t", values: { value } }),
    async (reader) => (await reader.checkpointer.get({ threadId: "t" })).values.value,
  ],
  item: [
    (value) => keep.store.put(["a"], "key", { value }),
    async (reader) => (await reader.store.get(["a"], "key")).value.value,
  ],
};

const outcomes = [];
for (const [place, [write, read]] of Object.entries(PLACES)) {
  if (parameters.job === "refuse") {
    for (const [name, make] of Object.entries(PAST_LIMITS)) {
      // The test shows this if the process dies.
      console.log(`${name} in ${place}`);
      outcomes.push(await write(make()).catch((error) => error.code));
    }
  } else {
    const value = Buffer.alloc(64 * MIB, `${place} `).toString("latin1");
    await write(value);
    const reader = await open();
    outcomes.push((await read(reader)) === value ? "kept" : "changed");
    await reader.close();
  }
}
tell("done", { outcomes });
