import { importModuleExport, parseModuleExport, type Setting } from "@threadkeep/core/internal";
import type { Authenticate, GraphSource } from "../options.js";
import { type AppConfig, entriesOf, graphPaths } from "./app-config.js";

/** A Python file, or a dotted Python module, and a name in it. */
const PYTHON_EXPORT = /(\.py|^\w+(\.\w+)*):\w+$/;

/** The JavaScript and TypeScript graphs. Python graphs run elsewhere, so they are left out. */
export async function loadGraphs(config: AppConfig): Promise<Record<string, GraphSource>> {
  const graphs: [string, GraphSource][] = [];
  for (const [name, path] of graphPaths(config)) {
    const isPython = !parseModuleExport(path.value, config.directory) && PYTHON_EXPORT.test(String(path.value));
    if (!isPython) graphs.push([name, await importExport(path, config.directory)]);
  }
  return Object.fromEntries(graphs);
}

/** The function that `auth.path` names. Anything else in an `auth` block would go unenforced, so it is refused. */
export async function loadAuthenticate({ root, directory }: AppConfig): Promise<Authenticate | undefined> {
  if (!root.at("auth").isSet) return undefined;
  // The other two relax or describe authentication on the LangGraph platform. Here every request is authenticated.
  const path = root.at("auth").only(["path", "disable_studio_auth", "openapi"]).at("path");
  const exported = await importExport(path, directory);
  if (typeof exported === "function") return exported as Authenticate;
  const problem =
    "~handlerCache" in exported ? "an Auth object, whose rules Threadkeep would not enforce" : "no function";
  throw path.error(
    `names ${problem}. Export a function from a Request to { owner, namespace }, or to null to refuse it`,
  );
}

/** The origins that `http.cors` lets in. Settings of the `http` block that guard or close routes are refused. */
export function allowedOrigins({ root }: AppConfig): string[] {
  const http = root.at("http");
  for (const [key, setting] of entriesOf(http)) {
    if (/^(app|mount_prefix|disable_(store|threads|runs))$/.test(key) && setting.value) {
      throw setting.error("is not served. Remove it, or mount createApp of @threadkeep/server in your own server");
    }
  }
  const pattern = http.at("cors").at("allow_origin_regex");
  if (pattern.value) throw pattern.error("is not served. List each origin in allow_origins");
  return (http.at("cors").at("allow_origins").list("origins") ?? []).map((origin) => {
    const { value } = origin;
    if (typeof value === "string" && URL.canParse(value) && new URL(value).origin === value) return value;
    throw origin.error('must be one origin, such as "http://localhost:3000", with no path or wildcard');
  });
}

async function importExport(path: Setting, directory: string): Promise<object> {
  const named = parseModuleExport(path.value, directory);
  if (!named) throw path.error('must name a JavaScript or TypeScript export, as in "./src/app.ts:name"');
  let exported: unknown;
  try {
    exported = await importModuleExport(named);
  } catch (cause) {
    throw path.error(`names ${named.path}, which failed to load: ${(cause as Error | undefined)?.message}`, { cause });
  }
  if (typeof exported === "function" || (typeof exported === "object" && exported !== null)) return exported;
  throw path.error(`names the export ${JSON.stringify(named.name)}, which ${named.path} does not have`);
}
