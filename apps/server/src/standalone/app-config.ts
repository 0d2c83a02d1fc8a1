import { dirname, resolve } from "node:path";
import { readConfigFile, Setting } from "@threadkeep/core/internal";

/** A `langgraph.json`, and the directory that its paths start from. */
export interface AppConfig {
  readonly root: Setting;
  readonly directory: string;
}

/** Reads a `langgraph.json`. Without one, the app is empty. */
export async function readAppConfig(path: string | undefined): Promise<AppConfig> {
  if (path === undefined) return { root: new Setting({}, "the config"), directory: process.cwd() };
  const file = resolve(path);
  return { root: new Setting(await readConfigFile(file), file), directory: dirname(file) };
}

/** The keys of a block, each with its setting. */
export function entriesOf(block: Setting): [string, Setting][] {
  // Reading any key refuses a block that is not an object.
  block.at("");
  return Object.keys(block.value ?? {}).map((key) => [key, block.at(key)]);
}

/** Where each graph is: `"file:export"`, given directly or as the `path` of a block. */
export function graphPaths({ root }: AppConfig): [string, Setting][] {
  return entriesOf(root.at("graphs")).map(([name, graph]) => [
    name,
    typeof graph.value === "string" ? graph : graph.at("path"),
  ]);
}
