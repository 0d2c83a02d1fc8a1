import { range } from "@threadkeep/conformance/internal";
import { testSetups } from "@threadkeep/test-databases";
import { expect } from "vitest";
import { allRows, faultTest, rawSql, scaled } from "./support.js";

/** InnoDB grows a file by this much at a time, whenever its purge of deleted rows lags. */
const INNODB_FILE_STEP = 4 * 1024 * 1024;

const onSmallHeap = async (start, job) =>
  (await start("small-heap", { job }, ["--max-old-space-size=512"]).next("done")).outcomes;

faultTest(
  "under a 512 MB heap, input past a limit is refused",
  async ({ start }) => expect(await onSmallHeap(start, "refuse")).toEqual(Array(16).fill("too_large")),
  // No database is reached.
  testSetups("sqlite"),
);

faultTest(
  "under a 512 MB heap, 64 MiB is kept in a channel and in an item",
  async ({ start }) => expect(await onSmallHeap(start, "keep")).toEqual(["kept", "kept"]),
  testSetups("sqlite", "postgres", "mysql"),
);

faultTest("with TTLs on, the database and the process level off", async ({ setup, target, start, count }) => {
  const [rounds, users] = [scaled(24, 40), scaled(25, 50)];
  const child = start("soak", { users }, ["--expose-gc"]);
  await child.next("ready");
  const tables = Object.keys(await allRows(setup, target));
  const samples = [];
  for (const round of range(rounds)) {
    // Autovacuum would do the same, but it wakes by the real clock, once a minute.
    if (setup.driver === "@threadkeep/postgres") await rawSql(setup, target, "vacuum");
    // InnoDB, too, brings the sizes that it reports up to date only now and then.
    if (setup.driver === "@threadkeep/mysql") await rawSql(setup, target, `analyze table ${tables}`);
    child.send({ round });
    const { memory, stats } = await child.next("round");
    samples.push({ memory, bytes: stats.bytes, rows: stats.threads + stats.checkpoints + stats.items });
  }
  const peakOf = (what, part) => Math.max(...part.map((sample) => sample[what]));
  const [early, late] = [samples.slice(0, rounds / 2), samples.slice(rounds / 2)];
  // Data that was never removed would double from one half to the next.
  expect(peakOf("rows", late)).toBe(peakOf("rows", early));
  const fileStep = setup.driver === "@threadkeep/mysql" ? INNODB_FILE_STEP : 0;
  expect(peakOf("bytes", late)).toBeLessThan(1.25 * peakOf("bytes", early) + fileStep);
  expect(peakOf("memory", late)).toBeLessThan(1.25 * peakOf("memory", early));
  count("soak: threads made", rounds * users);
  for (const what of ["bytes", "memory"]) {
    count(`soak: peak ${what} in kB, first half`, Math.round(peakOf(what, early) / 1000));
    count(`soak: peak ${what} in kB, second half`, Math.round(peakOf(what, late) / 1000));
  }
});
