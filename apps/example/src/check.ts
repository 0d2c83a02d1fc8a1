import { deepStrictEqual } from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Prints a claim with what was found, or ends the demo if that is not what was expected. */
export function check(claim: string, found: unknown, expected: unknown): void {
  deepStrictEqual(found, expected, `${claim}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found)}`);
  console.log(`  ok  ${claim}\n      ${JSON.stringify(found)}`);
}

/** Runs a script in a process of its own and returns the lines that it printed. */
export function linesFrom(script: URL, ...args: string[]): string[] {
  const { stdout } = spawnSync(process.execPath, [fileURLToPath(script), ...args], {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  return stdout.trim().split("\n");
}
