import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import type { Setting } from "@threadkeep/core/internal";
import { type AppConfig, entriesOf, graphPaths, readAppConfig } from "./app-config.js";

const TYPESCRIPT = /\.[cm]?tsx?(:[^:/\\]+)?$/;

let typeScriptLoader: Promise<void> | undefined;

/**
 * Readies this process for the code that a `langgraph.json` names: sets the variables of its `env` that are not set
 * yet, and registers a loader if any of that code is TypeScript. `serve` does this itself. Call it before `open` when
 * the embedder needs either.
 */
export async function prepareProcess(config: string): Promise<void> {
  await prepareFor(await readAppConfig(config));
}

export async function prepareFor(config: AppConfig): Promise<void> {
  const { root, directory } = config;
  for (const [name, value] of await variablesOf(root.at("env"), directory)) process.env[name] ??= value;

  const graphs = graphPaths(config).map(([, path]) => path);
  const paths = [...graphs, root.at("auth").at("path"), root.at("store").at("index").at("embed")];
  if (paths.some(({ value }) => typeof value === "string" && TYPESCRIPT.test(value))) {
    typeScriptLoader ??= registerTypeScript(resolve(directory, "tsconfig.json"));
    await typeScriptLoader;
  }
}

async function variablesOf(env: Setting, directory: string): Promise<[string, string | undefined][]> {
  if (typeof env.value !== "string") {
    return entriesOf(env).map(([name, variable]) => {
      if (typeof variable.value !== "string") throw variable.error("must be a string");
      return [name, variable.value];
    });
  }
  const file = resolve(directory, env.value);
  // Templates name a .env that is never committed, and deployments set the variables themselves.
  if (!existsSync(file)) return [];
  try {
    return Object.entries(parseEnv(new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file))));
  } catch (cause) {
    throw env.error(`names ${file}, which must be a readable UTF-8 file`, { cause });
  }
}

/** The loader that `langgraph dev` uses. A package without `"type": "module"` needs its CommonJS half. */
async function registerTypeScript(tsconfig: string): Promise<void> {
  const [esm, commonJs] = await Promise.all([import("tsx/esm/api"), import("tsx/cjs/api")]);
  // The CommonJS half takes its tsconfig from this variable alone.
  if (existsSync(tsconfig)) process.env.TSX_TSCONFIG_PATH ??= tsconfig;
  esm.register();
  commonJs.register();
}
