import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { runProcess } from "./support.js";

const DRIVER = fileURLToPath(new URL("../../../../packages/sqlite", import.meta.url));
const CLIENT = realpathSync(join(DRIVER, "node_modules/better-sqlite3"));

/** The driver with a better-sqlite3 whose install script has not run. */
function installWithoutAddon() {
  const root = mkdtempSync(join(tmpdir(), "threadkeep-addon-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const modules = join(root, "node_modules");
  for (const name of ["dist", "package.json"]) cpSync(join(DRIVER, name), join(root, name), { recursive: true });
  for (const name of ["lib", "package.json"]) {
    cpSync(join(CLIENT, name), join(modules, "better-sqlite3", name), { recursive: true });
  }
  for (const name of ["@threadkeep", "kysely"]) {
    symlinkSync(join(DRIVER, "node_modules", name), join(modules, name), "junction");
  }
  symlinkSync(join(CLIENT, "../bindings"), join(modules, "bindings"), "junction");
  return root;
}

function failureOfOpen(root) {
  const body = "await open(input).catch(({ code, message }) => console.log(JSON.stringify({ code, message })));";
  return runProcess({ driver: pathToFileURL(join(root, "dist/index.js")) }, body, ":memory:");
}

const ADVICE = { code: "invalid_config", message: expect.stringContaining("npm rebuild better-sqlite3") };

it("says how to build an addon that is missing", async () => {
  expect(await failureOfOpen(installWithoutAddon())).toEqual(ADVICE);
});

it("says how to rebuild an addon that this Node cannot load", async () => {
  const root = installWithoutAddon();
  const addon = join(root, "node_modules/better-sqlite3/build/Release/better_sqlite3.node");
  mkdirSync(dirname(addon), { recursive: true });
  writeFileSync(addon, "built for another system");
  expect(await failureOfOpen(root)).toEqual(ADVICE);
});
