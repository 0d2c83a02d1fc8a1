// Runs actionlint on the GitHub workflows: an installed one, or else conda-forge's.
import { join } from "node:path";
import { condaPrefix } from "@threadkeep/test-databases";
import { attempt, sh, step } from "./commands.js";
import { ROOT } from "./workspace.js";

async function findActionlint(): Promise<string> {
  if ((await attempt("command -v actionlint", { cwd: ROOT })).ok) return "actionlint";
  const prefix = await condaPrefix("actionlint", ["actionlint"]);
  if (!prefix) throw new Error("Install actionlint, or micromamba.");
  return join(prefix, "bin", "actionlint");
}

const env = { ACTIONLINT: await findActionlint() };
await step("workflows", () => sh('"$ACTIONLINT" .github/workflows/*.yml', { cwd: ROOT, env }));
