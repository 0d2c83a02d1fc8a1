import { mkdir } from "node:fs/promises";
import { resolve } from "node:path";
import { elapsed } from "./harness/lane.js";
import { dropAll, type Servers } from "./harness/place.js";
import { race, seedAhead } from "./harness/race.js";
import { givenServers, isAvailable, provide } from "./harness/servers.js";
import { parseCommandLine, type Selected } from "./options.js";
import { describeEnvironment } from "./report/environment.js";
import { formatAmount, formatTable } from "./report/format.js";
import { RESULTS_PATH, writePage } from "./report/page.js";
import { noResults, readResults, record, writeResults } from "./report/results.js";
import { figureTables } from "./report/tables.js";

const { options, selection } = parseCommandLine();
const directory = resolve(options.data);
const [smoke, profile] = [Boolean(options.smoke), Boolean(options.profile)];

function runnable(servers: Servers): Selected[] {
  return selection
    .map(({ scenario, entrants }) => ({ scenario, entrants: entrants.filter((e) => isAvailable(servers, e.database)) }))
    .filter(({ entrants }) => entrants.length > 0);
}

/** Throwaway servers would take their data with them, so this reaches only the given ones. */
async function prepareSeeds(): Promise<void> {
  const servers = givenServers(directory);
  const seen = new Set<string>();
  for (const { scenario, entrants } of runnable(servers)) {
    const { dataset } = scenario;
    if (!dataset?.life || seen.has(dataset.name)) continue;
    seen.add(dataset.name);
    for (const entrant of entrants) {
      const ms = await elapsed(() => seedAhead(scenario, { servers, entrant, smoke, profile }));
      console.log(`${dataset.name}, ${entrant.contender} on ${entrant.database}: ${formatAmount(ms, "ms")}`);
    }
  }
}

async function measure(): Promise<void> {
  const needed = selection.flatMap(({ entrants }) => entrants.map(({ database }) => database));
  await using provided = await provide(directory, needed);
  const { servers } = provided;
  const results = options.save ? await readResults(RESULTS_PATH) : noResults();
  if (options.save) Object.assign(results.environment, await describeEnvironment(servers));
  for (const { scenario, entrants } of runnable(servers)) {
    const start = performance.now();
    const outcomes = await race(scenario, entrants, { servers, smoke, profile, rounds: options.rounds });
    record(results, scenario.name, outcomes);
    console.log(`\n${scenario.name} (${formatAmount(performance.now() - start, "ms")})`);
    if (!smoke) console.log(figureTables(results, [scenario]));
    for (const { contender, database, error, profile: summary } of outcomes) {
      if (summary) console.log(`\n${contender} on ${database}. ${summary}`);
      if (!error) continue;
      console.error(`\nFAILED: ${scenario.name}, ${contender} on ${database}\n${error}`);
      process.exitCode = 1;
    }
    if (!options.save) continue;
    await writeResults(RESULTS_PATH, results);
    await writePage(results);
  }
}

if (options.list) {
  const rows = selection.map(({ scenario }) => [scenario.group, scenario.name, scenario.figures[0]?.label ?? ""]);
  console.log(formatTable(["Group", "Scenario", "First figure"], rows));
} else if (options.report) {
  await writePage(await readResults(RESULTS_PATH));
} else {
  await mkdir(directory, { recursive: true });
  if (options.clean) await dropAll(givenServers(directory));
  else await (options.seedOnly ? prepareSeeds() : measure());
}
