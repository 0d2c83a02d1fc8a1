import { readFile, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { SCENARIOS } from "../scenarios/index.js";
import { growthChart } from "./chart.js";
import type { Results } from "./results.js";
import { groupSections, leastLeads } from "./tables.js";

export const RESULTS_PATH = fileURLToPath(new URL("../../results.json", import.meta.url));
export const PAGE = new URL("../../../../docs/performance.md", import.meta.url);
export const CHART = new URL("growth.svg", PAGE);

/** Replaces what stands between each `<!-- name -->` and `<!-- /name -->` of the page. */
export function fillPage(page: string, results: Results): string {
  const parts = {
    figures: groupSections(results, SCENARIOS),
    "least-leads": leastLeads(results, SCENARIOS),
    environment: Object.entries(results.environment)
      .map(([name, description]) => `- ${name}: ${description}`)
      .join("\n"),
  };
  return Object.entries(parts).reduce((text, [name, content]) => {
    const between = new RegExp(`<!-- ${name} -->[^]*<!-- /${name} -->`);
    if (!between.test(text)) throw new Error(`docs/performance.md has lost its "${name}" markers.`);
    return text.replace(between, () => `<!-- ${name} -->\n${content}\n<!-- /${name} -->`);
  }, page);
}

export async function writePage(results: Results): Promise<void> {
  await writeFile(PAGE, fillPage(await readFile(PAGE, "utf8"), results));
  await writeFile(CHART, growthChart(results));
}
