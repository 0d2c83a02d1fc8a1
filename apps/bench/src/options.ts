import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError } from "commander";
import { DATABASES, type Entrant, type Scenario } from "./harness/scenario.js";
import { SCENARIOS } from "./scenarios/index.js";

export interface Options {
  database?: string[];
  contender?: string[];
  rounds?: number;
  data: string;
  list?: boolean;
  profile?: boolean;
  smoke?: boolean;
  save?: boolean;
  report?: boolean;
  seedOnly?: boolean;
  clean?: boolean;
}

/** A scenario with those of its entrants that were asked for. */
export interface Selected {
  scenario: Scenario;
  entrants: Entrant[];
}

function among(known: readonly string[]) {
  return (list: string, earlier: string[] = []) => {
    const names = list.split(",");
    if (names.every((name) => known.includes(name))) return [...earlier, ...names];
    throw new InvalidArgumentError(`Choose from: ${[...new Set(known)].join(", ")}.`);
  };
}

function positiveInteger(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above zero.");
}

export function parseCommandLine(): { options: Options; selection: Selected[] } {
  const contenders = SCENARIOS.flatMap(({ entrants }) => entrants.map(({ contender }) => contender));
  const command = new Command("pnpm bench")
    .description("Measures Threadkeep beside the official LangGraph packages.")
    .argument("[names...]", "scenarios or groups (default: all)", among(SCENARIOS.flatMap((s) => [s.group, s.name])))
    .option("-d, --database <list>", `any of ${DATABASES.join(",")}`, among(DATABASES))
    .option("-c, --contender <list>", "such as threadkeep,official,nothing", among(contenders))
    .option("-r, --rounds <count>", "rounds to take the median of (default: the scenario's own)", positiveInteger)
    .option("--data <directory>", "for SQLite files and profiles", fileURLToPath(new URL("../.data", import.meta.url)))
    .option("--list", "show the scenarios")
    .option("--profile", "sample the CPU of each selected contender")
    .option("--smoke", "check the results at a tiny size")
    .option("--save", "merge the figures into results.json, and update docs/performance.md")
    .option("--report", "only update docs/performance.md from results.json")
    .option("--seed-only", "only write the large data sets, for a later run")
    .option("--clean", "only remove the large data sets, and what stopped runs left")
    .parse();
  const options = command.opts<Options>();
  if (options.save && (options.smoke || options.profile)) command.error("Smoke and profiled runs cannot be saved.");
  const names: string[] = command.processedArgs[0];
  const wanted = ({ database, contender }: Entrant) =>
    (database === "none" || (options.database?.includes(database) ?? true)) &&
    (options.contender?.includes(contender) ?? true);
  const selection = SCENARIOS.filter(
    ({ name, group }) => !names.length || names.includes(name) || names.includes(group),
  )
    .map((scenario) => ({ scenario, entrants: scenario.entrants.filter(wanted) }))
    .filter(({ entrants }) => entrants.length > 0);
  if (selection.length === 0) command.error("No selected scenario has such a contender on such a database.");
  return { options, selection };
}
