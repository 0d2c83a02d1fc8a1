import { createRequire } from "node:module";
import type { Keep, OpenOptions } from "@threadkeep/core";
import { Failure } from "./failure.js";
import type { Location } from "./location.js";

/** What every driver package exports. */
export interface DriverPackage {
  open(target: string, options?: OpenOptions): Promise<Keep>;
  migrationSql(options?: Pick<OpenOptions, "tablePrefix" | "schema">): string;
}

function resolveOptional(specifier: string, name = specifier): string {
  try {
    return import.meta.resolve(specifier);
  } catch {
    throw new Failure(`This needs the package ${name}. Install it beside @threadkeep/cli: npm install ${name}`);
  }
}

/** Loads a package that only some users install, or says how to get it. */
export function importOptional<Exports>(specifier: string, name?: string): Promise<Exports> {
  return import(resolveOptional(specifier, name));
}

export function importDriver(driver: Location["driver"]): Promise<DriverPackage> {
  return importOptional(`@threadkeep/${driver}`);
}

/** Loads the database client that a driver package depends on, so that users need not install it themselves. */
export function requireClient<Exports>(driver: Location["driver"], client: string): Exports {
  return createRequire(resolveOptional(`@threadkeep/${driver}`))(client);
}
