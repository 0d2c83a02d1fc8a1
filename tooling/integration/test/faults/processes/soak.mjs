// Fills the database with data that expires, round after round, and reports the sizes after each when asked.
import { addStep } from "./ledger.mjs";
import { open, parameters, tell } from "./parent.mjs";

const ttl = { default_ttl: 25 };
let offset = 0;
const config = { checkpointer: { ttl, max_checkpoints: 5 }, store: { ttl } };
const keep = await open({ config, clockOffset: () => offset });

process.on("message", async ({ round }) => {
  const user = async (_, n) => {
    const name = `${round} ${n}`;
    const scope = keep.scope({ owner: name, namespace: [name] });
    for (let step = 0; step < 2; step++) await addStep(scope, name);
    await scope.store.put([name], "key", { text: name.repeat(200) });
    await scope.store.get([name], "key");
  };
  await Promise.all(Array.from({ length: parameters.users }, user));
  for (let step = 0; step < 8; step++) await addStep(keep, "endless");
  offset += 600_000;
  await keep.sweep();
  globalThis.gc();
  // Buffers are freed on another thread after a collection, and the next collection waits for that.
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  tell("round", { memory: heapUsed + external, stats: await keep.stats() });
});
tell("ready");
