// Rehearses a release of the last commit against a throwaway registry, then installs it as users would.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Environment, step } from "./commands.js";
import { Project } from "./project.js";
import { cloneAndVersion, publish } from "./publish.js";
import { startRegistry } from "./registry.js";
import { STAGES } from "./stages.js";

const named = process.argv.slice(2);
for (const name of named)
  assert(name in STAGES, `There is no stage "${name}". Stages: ${Object.keys(STAGES).join(", ")}.`);

const scratch = mkdtempSync(join(tmpdir(), "threadkeep-rehearsal-"));
const checkout = join(scratch, "checkout");
{
  await using registry = await step("start a registry", () => startRegistry(join(scratch, "registry")));
  const version = await step("version", () => cloneAndVersion(checkout));
  await step(`publish ${version} to ${registry.url}`, () => publish(checkout, registry.url));

  let projects = 0;
  const newProject = (env?: Environment) => new Project(join(scratch, `project-${++projects}`), registry.url, env);
  for (const [name, stage] of Object.entries(STAGES)) {
    if (named.length > 0 && !named.includes(name)) continue;
    await step(name, () => stage({ checkout, version, newProject })).catch((error) => {
      console.error(`FAILED  ${name}\n`, error);
      process.exitCode = 1;
    });
  }
}
if (process.exitCode) console.error(`The projects are left in ${scratch}.`);
else rmSync(scratch, { recursive: true });
