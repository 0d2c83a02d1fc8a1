import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Failure, MISUSED } from "./failure.js";

/** Where a database is, and the driver that opens it. */
export interface Location {
  readonly driver: "sqlite" | "postgres" | "mysql";
  /** A URL, or an absolute path. */
  readonly target: string;
}

const DRIVERS = new Map<string, Location["driver"]>([
  ["postgres", "postgres"],
  ["postgresql", "postgres"],
  ["mysql", "mysql"],
  ["mariadb", "mysql"],
]);

/** Reads a path or URL. What looks like a mistyped URL is refused, so that it never becomes a file's name. */
export function locate(text: string, what: string): Location {
  // One letter before the colon is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(text)?.[1]?.toLowerCase();
  const driver = DRIVERS.get(scheme ?? "");
  if (driver && text.includes("://")) return { driver, target: text };
  if (scheme === "file") return { driver: "sqlite", target: fileURLToPath(new URL(text, pathToFileURL("./"))) };
  if (text === ":memory:") return { driver: "sqlite", target: text };
  if (scheme === undefined && text.trim() !== "" && !/:\/\/|:.*@|(^|[\s;])(host|password)=/i.test(text)) {
    return { driver: "sqlite", target: resolve(text) };
  }
  throw new Failure(`${what} must be the path of a SQLite file, or start with postgres:// or mysql://.`, MISUSED);
}
