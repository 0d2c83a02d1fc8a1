import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { Lane } from "../dist/harness/lane.js";
import { givenServers, isAvailable, withDelay } from "../dist/harness/servers.js";
import { SCENARIOS } from "../dist/scenarios/index.js";

const servers = givenServers(mkdtempSync(join(tmpdir(), "threadkeep-bench-")));
afterAll(() => rmSync(servers.directory, { recursive: true, force: true }));

/** Each contender once, on the first database that it runs on. */
const entrantsOf = ({ entrants }) =>
  entrants
    .filter(({ contender }, index) => entrants.findIndex((other) => other.contender === contender) === index)
    .filter(({ database }) => isAvailable(servers, database));

describe.each(SCENARIOS.filter((scenario) => entrantsOf(scenario).length > 0))("$name", (scenario) => {
  it.for(entrantsOf(scenario))("gives the right result for $contender on $database", async (entrant) => {
    await using network = await withDelay(servers, scenario.networkDelayMs);
    const lane = new Lane(scenario, { entrant, servers: network.servers, smoke: true, profile: false });
    try {
      await lane.seed();
      const metrics = await lane.round();
      // A metric such as `ms@1000` is noted at a length that the smoke test does not reach.
      const reported = scenario.figures
        .filter(({ contender = "threadkeep", metric }) => contender === entrant.contender && !metric.includes("@"))
        .map(({ metric }) => metric);
      expect(Object.keys(metrics)).toEqual(expect.arrayContaining(reported));
      expect(Object.values(metrics).filter((value) => !Number.isFinite(value))).toEqual([]);
    } finally {
      await lane.finish();
    }
  });
});
