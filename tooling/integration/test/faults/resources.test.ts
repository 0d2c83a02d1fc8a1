import { range } from "@threadkeep/conformance/internal";
import { testSetups } from "@threadkeep/test-databases";
import { expect } from "vitest";
import { allRows, faultTest, rawSql, scaled } from "./support.js";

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

const heldBy = async (start, job) => (await start("held-memory", { job }, ["--expose-gc"]).next("done")).bytes;

faultTest(
  "an erase takes no memory for each erase before it",
  async ({ start }) => expect(await heldBy(start, "erases")).toBeLessThan(40e6),
  testSetups("sqlite"),
);

faultTest(
  "the vectors that a process keeps stay within cacheBytes",
  async ({ start }) => expect(await heldBy(start, "vectors")).toBeLessThan(16e6),
  testSetups("mysql"),
);

/** The transactions that others have open in this database. Each would keep a server from reusing deleted rows' space. */
const OPEN_TRANSACTIONS = {
  "@threadkeep/postgres": `select query from pg_stat_activity where datname = current_database()
    and backend_type = 'client backend' and xact_start is not null and pid <> pg_backend_pid()`,
  "@threadkeep/mysql": `select trx_started from information_schema.innodb_trx
    join information_schema.processlist on id = trx_mysql_thread_id where db = database()`,
};

function bytesIn(tables) {
  const values = Object.values(tables).flat().flatMap(Object.values);
  return values.reduce(
    (sum, value) => sum + (Buffer.isBuffer(value) ? value.length : Buffer.byteLength(`${value}`)),
    0,
  );
}

faultTest("with TTLs on, the database and the process level off", async ({ setup, target, start, count }) => {
  const [rounds, users] = [scaled(24, 40), scaled(25, 50)];
  const child = start("soak", { users }, ["--expose-gc"]);
  await child.next("ready");
  const samples = [];
  for (const round of range(rounds)) {
    child.send({ round });
    const { memory, stats } = await child.next("round");
    const tables = await allRows(setup, target);
    const rows = Object.fromEntries(Object.entries(tables).map(([name, { length }]) => [name, length]));
    samples.push({ memory, file: stats.bytes, content: bytesIn(tables), rows });
  }
  const peaksOf = (measure) =>
    [samples.slice(0, rounds / 2), samples.slice(rounds / 2)].map((half) => Math.max(...half.map(measure)));

  // Whatever was never removed would double from one half to the next.
  for (const table of Object.keys(samples[0].rows)) {
    const [early, late] = peaksOf(({ rows }) => rows[table]);
    // There is one receipt for each of the commits that happened to overlap.
    expect(late, table).toBeLessThanOrEqual(table.endsWith("receipts") ? users : early);
  }
  // A server's files also hold deleted rows until it purges or vacuums them, which it does in its own time.
  const growthAllowed = { content: 1.05, memory: 1.25, ...(setup.name === "sqlite" && { file: 1.05 }) };
  for (const [what, growth] of Object.entries(growthAllowed)) {
    const [early, late] = peaksOf((sample) => sample[what]);
    expect(late, what).toBeLessThan(growth * early);
    count(`soak: peak ${what} in kB, first half`, Math.round(early / 1000));
    count(`soak: peak ${what} in kB, second half`, Math.round(late / 1000));
  }
  if (setup.serverUrl) expect(await rawSql(setup, target, OPEN_TRANSACTIONS[setup.driver])).toEqual([]);
  count("soak: threads made", rounds * users);
});
