import type { DatabaseKind } from "../harness/place.js";
import { DATABASES, type Figure, GROUPS, type Scenario } from "../harness/scenario.js";
import { formatAmount, formatRatio, formatTable } from "./format.js";
import { medianOf, type Results } from "./results.js";

export const DATABASE_NAMES = { sqlite: "SQLite", postgres: "Postgres", mysql: "MySQL" };

/** MySQL has no official package, so it aims to stay this close to our own time on Postgres. */
const MYSQL_AT_MOST = 1.5;
const LEAST_LEADS_SHOWN = 12;

/** One figure with its medians. */
class Row {
  constructor(
    readonly results: Results,
    readonly scenario: Scenario,
    readonly figure: Figure,
  ) {}

  #median(database: DatabaseKind, contender?: string, metric = this.figure.metric, scenario = this.scenario.name) {
    return medianOf(this.results, scenario, database, contender, metric);
  }

  ours(database: DatabaseKind, other?: Figure["against"]): number | undefined {
    return this.#median(database, this.figure.contender ?? "threadkeep", other?.metric, other?.scenario);
  }

  theirs(database: DatabaseKind): number | undefined {
    if (this.figure.against) return undefined;
    return this.#median(database === "mysql" ? "postgres" : database, this.figure.peer ?? "official");
  }

  limit(): number | undefined {
    if (this.figure.limit) return this.#median("postgres", "threadkeep", this.figure.limit);
    const contender = this.scenario.entrants.find(({ database }) => database === "none")?.contender;
    return (!this.figure.contender && this.#median("none", contender)) || undefined;
  }

  lead(database: DatabaseKind): number | undefined {
    return divide(this.theirs(database), this.ours(database));
  }

  amount(value: number | undefined): string {
    return value === undefined ? "" : formatAmount(value, this.figure.unit);
  }

  leadCell(database: DatabaseKind): string {
    return judged(this.lead(database), "≥", this.figure.target?.[database]);
  }
}

function divide(value: number | undefined, by: number | undefined): number | undefined {
  return value === undefined || !by ? undefined : value / by;
}

function judged(ratio: number | undefined, bound: "≥" | "≤", target: number | undefined): string {
  if (ratio === undefined) return "";
  if (target === undefined) return formatRatio(ratio);
  const met = bound === "≥" ? ratio >= target : ratio <= target;
  return `${formatRatio(ratio)} (${bound} ${target}${met ? "" : ", **missed**"})`;
}

function rowsOf(results: Results, scenarios: readonly Scenario[]): Row[] {
  return scenarios
    .flatMap((scenario) => scenario.figures.map((figure) => new Row(results, scenario, figure)))
    .filter(
      (row) => row.limit() || DATABASES.some((database) => (row.ours(database) ?? row.theirs(database)) !== undefined),
    );
}

function peerTable(rows: readonly Row[]): string {
  const beside = (row: Row, database: DatabaseKind) => [
    row.amount(row.ours(database)),
    row.amount(row.theirs(database)),
    row.leadCell(database),
  ];
  return formatTable(
    ["Figure", "Limit", "SQLite", "Official", "Lead", "Postgres", "Official", "Lead", "MySQL", "Lead", "÷ Postgres"],
    rows.map((row) => [
      row.figure.label,
      row.amount(row.limit()),
      ...beside(row, "sqlite"),
      ...beside(row, "postgres"),
      row.amount(row.ours("mysql")),
      row.leadCell("mysql"),
      row.figure.unit === "ms" ? judged(divide(row.ours("mysql"), row.ours("postgres")), "≤", MYSQL_AT_MOST) : "",
    ]),
  );
}

function scalingTable(rows: readonly Row[]): string {
  const cells = (row: Row, database: DatabaseKind) => {
    const { against } = row.figure;
    const [value, base] = [row.ours(database), row.ours(database, against)];
    const amounts = [base, value].map((amount) => row.amount(amount)).filter(Boolean);
    return [amounts.join(" → "), judged(divide(value, base), "≤", against?.atMost)];
  };
  return formatTable(
    ["Figure", ...DATABASES.flatMap((database) => [DATABASE_NAMES[database], "Ratio"])],
    rows.map((row) => [row.figure.label, ...DATABASES.flatMap((database) => cells(row, database))]),
  );
}

/** The scenarios' figures beside their peers', then those that are compared with our own. */
export function figureTables(results: Results, scenarios: readonly Scenario[]): string {
  const rows = rowsOf(results, scenarios);
  const raced = rows.filter((row) => !row.figure.against);
  const scaled = rows.filter((row) => row.figure.against);
  return [raced.length && peerTable(raced), scaled.length && scalingTable(scaled)].filter(Boolean).join("\n\n");
}

/** A section for each group that has figures. */
export function groupSections(results: Results, scenarios: readonly Scenario[]): string {
  return Object.entries(GROUPS)
    .flatMap(([group, title]) => {
      const members = scenarios.filter((scenario) => scenario.group === group);
      const tables = figureTables(results, members);
      return tables ? [`### ${title}\n\n\`pnpm bench ${group}\`\n\n${tables}`] : [];
    })
    .join("\n\n");
}

/** The smallest leads over an official package on the same database. */
export function leastLeads(results: Results, scenarios: readonly Scenario[]): string {
  const cases = rowsOf(results, scenarios)
    .flatMap((row) =>
      (["sqlite", "postgres"] as const).map((database) => ({ row, database, lead: row.lead(database) ?? 0 })),
    )
    .filter(({ lead }) => lead > 0)
    .sort((a, b) => a.lead - b.lead)
    .slice(0, LEAST_LEADS_SHOWN);
  if (cases.length === 0) return "";
  return formatTable(
    ["Figure", "Scenario", "Database", "Limit", "Threadkeep", "Official", "Lead"],
    cases.map(({ row, database }) => [
      row.figure.label,
      `\`${row.scenario.name}\``,
      DATABASE_NAMES[database],
      row.amount(row.limit()),
      row.amount(row.ours(database)),
      row.amount(row.theirs(database)),
      row.leadCell(database),
    ]),
  );
}
