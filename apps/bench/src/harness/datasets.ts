import { existsSync } from "node:fs";
import { open } from "@threadkeep/sqlite";
import Sqlite from "better-sqlite3";
import { itemAt } from "../workloads/items.js";
import { analyze, create, digest, drop, locate, type Place, prefixOf, query, type Servers } from "./place.js";
import type { Dataset, Entrant, Trial } from "./scenario.js";

const MISSING = ["SQLITE_ERROR", "3D000", "42P01", "ER_BAD_DB_ERROR", "ER_NO_SUCH_TABLE"];

type Owner = Pick<Trial, "contender" | "database" | "smoke">;

function nameOf(servers: Servers, dataset: Dataset, { contender, smoke }: Owner): string {
  return `${prefixOf(servers)}${smoke ? "smoke_" : ""}${dataset.name}_${contender.replaceAll("-", "_")}`;
}

/** Changes with the seeded values or Threadkeep's tables, which voids the data that was seeded before. */
async function layoutOf({ contender }: Entrant): Promise<string> {
  const sample = JSON.stringify(itemAt(1, 10));
  if (contender.startsWith("official")) return digest(sample);
  const memory = new Sqlite(":memory:");
  await (await open(memory, { sweeper: false })).close();
  const definitions = memory.prepare("select sql from sqlite_master order by name").pluck().all();
  memory.close();
  return digest(sample + definitions.join());
}

async function seededLayout(place: Place): Promise<string | undefined> {
  if (place.database === "sqlite" && !existsSync(place.target)) return undefined;
  try {
    return (await query<{ layout: string }>(place, "select layout from bench_seeded"))[0]?.layout;
  } catch (error) {
    if (MISSING.includes((error as { code: string }).code)) return undefined;
    throw error;
  }
}

/** Finds the data set that an earlier run completed, or else writes it. */
export async function seed(servers: Servers, dataset: Dataset, trial: Trial): Promise<Place> {
  const name = nameOf(servers, dataset, trial);
  const place = locate(servers, trial.database, name);
  const layout = dataset.life && (await layoutOf(trial));
  if (layout && (await seededLayout(place)) === layout) return place;
  await drop(servers, trial.database, name);
  await create(servers, trial, name);
  await dataset.fill(place, trial);
  await analyze(place);
  if (layout) await query(place, `create table bench_seeded as select '${layout}' as layout`);
  return place;
}

/** Keeps later runs from reusing a data set, even if this one is stopped halfway. */
export async function markSpent(place: Place): Promise<void> {
  await query(place, "drop table if exists bench_seeded");
}

export function dropDataset(servers: Servers, dataset: Dataset, owner: Owner): Promise<void> {
  return drop(servers, owner.database, nameOf(servers, dataset, owner));
}
