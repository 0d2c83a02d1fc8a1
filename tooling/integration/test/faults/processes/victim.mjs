// Repeats one job until it is killed. It says when the part worth interrupting begins, and what has been acknowledged.
import { strictEqual } from "node:assert";
import { addStep, LANES } from "./ledger.mjs";
import { open, parameters, tell } from "./parent.mjs";

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

async function acknowledged(lane, write) {
  tell("acknowledged", { lane, count: await write });
}

async function threadkeep(...words) {
  const { run } = await import("../../../../../apps/cli/dist/program.js");
  strictEqual(await run([...words, "--db", parameters.target, "--json"], process), 0);
}

/** Each makes a function that prepares a round and returns the work to interrupt. */
const JOBS = {
  async writer() {
    const keep = await open();
    return () => () => Promise.all(Object.entries(LANES).map(([lane, { write }]) => acknowledged(lane, write(keep))));
  },

  async graph() {
    const { countingGraph } = await import("./counting-graph.mjs");
    const { forLangGraph } = await import(`${parameters.driver}/langgraph`);
    const graph = countingGraph(forLangGraph(await open()));
    const config = { configurable: { thread_id: "t" }, durability: parameters.durability };
    return () => () =>
      acknowledged(
        "t",
        graph.invoke({}, config).then(({ total }) => total / 4),
      );
  },

  async sweeper() {
    let offset = parameters.clockOffset;
    const keep = await open({ clockOffset: () => offset });
    return async (round) => {
      await times(30, async (n) => {
        await addStep(keep, `expiring ${round} ${n}`, { ttl: 1 });
        await keep.store.put(["expiring"], `${round} ${n}`, { n }, { ttl: 1 });
      });
      for (const lane of ["a", "b", "c", "a", "b", "c"]) await acknowledged(lane, addStep(keep, lane));
      offset += 120_000;
      return () => keep.sweep();
    };
  },

  async prune() {
    const keep = await open();
    const lanes = ["a", "b", "c"];
    return async (round) => {
      for (let step = 0; step < 5; step++) await Promise.all(lanes.map((id) => acknowledged(id, addStep(keep, id))));
      return () => keep.threads.prune(lanes, { keep: 1 + (round % 3) });
    };
  },

  async import() {
    const keep = await open();
    return async () => {
      // Finishes what the last process left, so that the test can see that running it again is enough.
      await threadkeep("import", parameters.source);
      tell("imported", { checkpoints: (await keep.check()).checkpoints });
      for (const { id } of await keep.threads.list()) await keep.threads.delete(id);
      return () => threadkeep("import", parameters.source);
    };
  },

  migration() {
    return (round) => {
      const tablePrefix = `p${parameters.number}_${round}_`;
      const target = parameters.driver.endsWith("sqlite") ? parameters.target + tablePrefix : parameters.target;
      tell("migrating", { tablePrefix, target });
      return async () => (await open({ tablePrefix }, target)).close();
    };
  },
};

const prepare = await JOBS[parameters.job]();
for (let round = 0; ; round++) {
  const work = await prepare(round);
  const began = performance.now();
  tell("began");
  await work();
  tell("ended", { ms: performance.now() - began });
}
