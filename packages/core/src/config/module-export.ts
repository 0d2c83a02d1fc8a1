import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const MODULE_EXPORT = /^(?<file>.+\.[cm]?[jt]sx?)(?::(?<name>[^:/\\]+))?$/;

/** One export of a JavaScript or TypeScript file. */
export interface ModuleExport {
  readonly path: string;
  readonly name: string;
}

/** The export that a value such as `"./file.js:name"` names from `directory`, if it has that form. */
export function parseModuleExport(value: unknown, directory: string): ModuleExport | undefined {
  const { file, name = "default" } = (typeof value === "string" && MODULE_EXPORT.exec(value)?.groups) || {};
  return file === undefined ? undefined : { path: resolve(directory, file), name };
}

/** The exported value, or `undefined` if the module has no such export. */
export async function importModuleExport({ path, name }: ModuleExport): Promise<unknown> {
  const loaded = await import(pathToFileURL(path).href);
  // CommonJS has its exports one level down, and Node finds only some of their names.
  return loaded.default?.__esModule ? loaded.default[name] : (loaded[name] ?? loaded.default?.[name]);
}
