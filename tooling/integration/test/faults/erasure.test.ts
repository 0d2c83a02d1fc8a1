import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { noise, range } from "@threadkeep/conformance/internal";
import { testSetups } from "@threadkeep/test-databases";
import { expect } from "vitest";
import { allRows, faultTest, tablesWithData } from "./support.js";

const embed = async (texts) => texts.map((text) => [text.length, 1]);
const shareOf = (name) => ({ owner: name, namespace: ["users", name] });

/** Puts a name in every place that takes one, some of which are then overwritten, pruned, deleted or left to expire. */
async function scatter(keep, name) {
  const { checkpointer, threads, store } = keep.scope(shareOf(name));
  const text = (length) => `${name} ${noise(name, length)} ${name}`;
  for (const fate of ["kept", "pruned", "deleted", "expiring"]) {
    const threadId = `${name} ${fate}`;
    const run = checkpointer.run(threadId, { metadata: { name }, ttl: fate === "expiring" ? 1 : null });
    for (const length of [0, 500, 50_000]) {
      const values = { [name]: [text(length)] };
      const checkpointId = await run.put({
        id: `${name}${length}`,
        values,
        metadata: { name },
        replayed: [`${name}s`],
      });
      await run.putWrites({ checkpointId, taskId: name, writes: [{ channel: `${name}s`, value: text(length + 1) }] });
      await run.put({ namespace: name, values });
      await store.put(
        ["users", name, name],
        `${name} ${fate}`,
        { text: text(length * 30) },
        { ttl: fate === "expiring" ? 1 : null },
      );
    }
    if (fate === "pruned") await threads.prune([threadId]);
    if (fate !== "deleted") continue;
    await threads.copy(threadId, `${name} copy`);
    await threads.delete(threadId);
    await store.delete(["users", name, name], `${name} ${fate}`);
  }
}

async function tablesHolding(setup, target, name) {
  const tables = Object.entries(await allRows(setup, target));
  const holds = (row) => Object.values(row).some((value) => String(value).includes(name));
  return tables.filter(([, rows]) => rows.some(holds)).map(([table]) => table);
}

faultTest(
  "after erase, no table and no closed SQLite file holds a byte of the owner's",
  async ({ setup, target, open }) => {
    let offset = 0;
    const keep = await open({ config: { store: { index: { dims: 2 } } }, embed, clockOffset: () => offset });
    await Promise.all(["erasedname", "stayingname"].map((name) => scatter(keep, name)));
    offset = 600_000;
    const holding = await tablesHolding(setup, target, "erasedname");
    expect(holding.length).toBeGreaterThanOrEqual(5);
    await keep.erase(shareOf("erasedname"));
    expect(await tablesHolding(setup, target, "erasedname")).toEqual([]);
    expect(await tablesHolding(setup, target, "stayingname")).toEqual(holding);

    if (setup.name === "sqlite") {
      await keep.close();
      const directory = dirname(target);
      const bytes = Buffer.concat(
        await Promise.all((await readdir(directory)).map((file) => readFile(join(directory, file)))),
      );
      const traces = ["erasedname", noise("erasedname", 40), "stayingname"];
      expect(traces.map((trace) => bytes.includes(trace))).toEqual([false, false, true]);
    }

    // Hashes and vectors hold no name, so they are shown to go by the absence of any row at all.
    await (await open()).erase(shareOf("stayingname"));
    expect(await tablesWithData(setup, target)).toEqual([]);
  },
);

faultTest(
  "the file gives back the space of what is deleted, pruned or swept",
  async ({ target, open }) => {
    const removals = {
      delete: (keep) => keep.threads.delete("t"),
      prune: (keep) => keep.threads.prune(["t"]),
      sweep: (keep) => keep.sweep(),
    };
    for (const [name, remove] of Object.entries(removals)) {
      const writer = await open();
      const run = writer.checkpointer.run("t", { ttl: 60 });
      for (const n of range(40)) await run.put({ values: { text: noise(`${name}${n}`, 100_000) } });
      await writer.close();
      expect((await stat(target)).size).toBeGreaterThan(4_000_000);
      const keep = await open({ clockOffset: () => (name === "sweep" ? 7_200_000 : 0) });
      await remove(keep);
      await keep.close();
      expect((await stat(target)).size, name).toBeLessThan(500_000);
    }
  },
  testSetups("sqlite"),
);
