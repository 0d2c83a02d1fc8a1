import { setTimeout } from "node:timers/promises";
import { Random, range } from "@threadkeep/conformance/internal";
import { createDatabase, SERVER_KINDS, startProxy, startServer, testSetups } from "@threadkeep/test-databases";
import { expect } from "vitest";
import { LANES } from "./processes/ledger.mjs";
import { faultTest, scaled } from "./support.js";

/** What to do to the server, and how often. */
const outagesOf = (server, proxy) => ({
  "server crashes": [scaled(1, 6), () => server.kill().then(() => server.restart())],
  "server restarts": [scaled(0, 3), () => server.restart()],
  "cuts of every connection": [scaled(2, 8), () => proxy.cut()],
  "cuts between a commit and its answer": [scaled(3, 8), () => proxy.dropCommitAnswer()],
});

faultTest(
  "under crashes, restarts and cuts, every call succeeds exactly once and the process lives",
  async ({ setup, start, open, count, onTestFinished }) => {
    const server = await startServer(setup.name, { upstream: process.env.THREADKEEP_TEST_POSTGRES_URL });
    onTestFinished(() => server.stop());
    const { target, drop } = await createDatabase(server.url);
    onTestFinished(drop);
    const proxy = await startProxy(target);
    onTestFinished(() => proxy.close());
    const load = start("load", { target: proxy.url });
    const progress = () => {
      load.send({ type: "progress" });
      return load.next("progress");
    };
    const stopped = load.next("stopped");
    await Promise.race([load.next("ready"), stopped]);
    await progress();

    const random = new Random(setup.name);
    const pending = Object.entries(outagesOf(server, proxy)).flatMap(([name, [times, cause]]) =>
      range(times).map(() => ({ name, cause })),
    );
    while (pending.length > 0) {
      const [{ name, cause }] = pending.splice(random.below(pending.length), 1);
      await setTimeout(random.below(30));
      await Promise.race([cause(), stopped]);
      await progress();
      count(`outages: ${name}`);
    }

    load.send({ type: "stop" });
    const { counts } = await stopped;
    const keep = await open({}, target);
    for (const [lane, { read }] of Object.entries(LANES)) {
      expect(await read(keep), lane).toBe(counts[lane]);
      count("writes made through outages", counts[lane]);
    }
    expect((await keep.check()).problems).toEqual([]);
  },
  testSetups(...SERVER_KINDS),
);
