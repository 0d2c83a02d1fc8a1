import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import type { DatabaseKind } from "../harness/place.js";
import type { Outcome, Samples } from "../harness/race.js";
import { median } from "../harness/statistics.js";

/** Everything measured so far. Runs of different scenarios, databases and contenders merge into it. */
export interface Results {
  /** The machine and the versions, by name. */
  environment: Record<string, string>;
  /** By `scenario/database/contender`. */
  samples: Record<string, Samples>;
}

export function noResults(): Results {
  return { environment: {}, samples: {} };
}

/** Replaces the entrants' earlier figures. One that failed is left with none. */
export function record(results: Results, scenario: string, outcomes: readonly Outcome[]): void {
  for (const { database, contender, samples, error } of outcomes) {
    const key = `${scenario}/${database}/${contender}`;
    if (error) delete results.samples[key];
    else results.samples[key] = samples;
  }
}

export function medianOf(
  results: Results,
  scenario: string,
  database: DatabaseKind,
  contender: string | undefined,
  metric: string,
): number | undefined {
  const samples = results.samples[`${scenario}/${database}/${contender}`]?.[metric];
  return samples && median(samples);
}

export async function readResults(path: string): Promise<Results> {
  return existsSync(path) ? JSON.parse(await readFile(path, "utf8")) : noResults();
}

export async function writeResults(path: string, results: Results): Promise<void> {
  const rounded = (_: string, value: unknown) => (typeof value === "number" ? Number(value.toPrecision(5)) : value);
  const oneLineLists = JSON.stringify(results, rounded, 2).replace(/\[\n[^\]]*\]/g, (list) =>
    JSON.stringify(JSON.parse(list)).replaceAll(",", ", "),
  );
  await writeFile(path, `${oneLineLists}\n`);
}
