import type { Embedder } from "../api/options.js";
import { importModuleExport, parseModuleExport } from "./module-export.js";
import type { Setting } from "./setting.js";

/** What an {@link Embedder} is, for error messages. */
export const EMBEDDER_SHAPE = "a function from texts to vectors, or an object with embedDocuments and embedQuery";

export function isEmbedder(value: unknown): value is Embedder {
  if (typeof value === "function") return true;
  const methods = value as { embedDocuments?: unknown; embedQuery?: unknown } | null | undefined;
  return typeof methods?.embedDocuments === "function" && typeof methods.embedQuery === "function";
}

/** The embedder that `store.index.embed` holds or names. A module's path starts from `directory`. */
export async function loadEmbedder(setting: Setting, directory: string): Promise<Embedder> {
  if (isEmbedder(setting.value)) return setting.value;
  const remedy = 'Pass an embedder as the `embed` option of open(), or name a module export, as in "./embed.js:embed"';
  if (typeof setting.value !== "string") throw setting.error(`names no embedder. ${remedy}`);

  const named = parseModuleExport(setting.value, directory);
  if (named === undefined) {
    throw setting.error(`names a provider or a file that is not JavaScript, which Threadkeep does not load. ${remedy}`);
  }

  const { path, name } = named;
  let exported: unknown;
  try {
    exported = await importModuleExport(named);
  } catch (cause) {
    const advice =
      (cause as NodeJS.ErrnoException | undefined)?.code === "ERR_UNKNOWN_FILE_EXTENSION"
        ? "This Node needs a loader for TypeScript: run it with `--import tsx`, or name the compiled file"
        : "Check the path, and see this error's cause";
    throw setting.error(`names ${path}, which failed to load. ${advice}`, { cause });
  }
  if (isEmbedder(exported)) return exported;
  throw setting.error(`names the export ${JSON.stringify(name)} of ${path}, which must be ${EMBEDDER_SHAPE}`);
}
