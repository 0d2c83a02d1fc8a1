import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "@threadkeep/test-databases";
import { sh } from "./commands.js";

const VERDACCIO = "verdaccio@~6.8.0";
const START_TIMEOUT_MS = 120_000;

/** A throwaway npm registry on loopback. It has no uplink, so nothing sent to it goes further. */
export interface Registry extends AsyncDisposable {
  readonly url: string;
}

export async function startRegistry(directory: string): Promise<Registry> {
  mkdirSync(directory);
  await sh(`npm install --prefix . --ignore-scripts "${VERDACCIO}"`, { cwd: directory });
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    listen: address,
    storage: "storage",
    web: { enable: false },
    packages: { "@threadkeep/*": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "error" },
  };
  writeFileSync(join(directory, "config.yaml"), JSON.stringify(config));
  const child = spawn(process.execPath, ["node_modules/verdaccio/bin/verdaccio", "--config", "config.yaml"], {
    cwd: directory,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const ended = once(child, "exit");
  process.once("exit", () => child.kill());

  const url = `http://${address}/`;
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await fetch(`${url}-/ping`).catch(() => undefined))?.ok) {
    assert(child.exitCode === null && Date.now() < deadline, "Verdaccio did not start.");
    await setTimeout(200);
  }
  return {
    url,
    async [Symbol.asyncDispose]() {
      child.kill();
      await ended;
    },
  };
}
