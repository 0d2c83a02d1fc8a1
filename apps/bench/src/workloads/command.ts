import { fileURLToPath } from "node:url";

/** The script of the `threadkeep` command. */
export const COMMAND = fileURLToPath(new URL("bin/threadkeep.js", import.meta.resolve("@threadkeep/cli/package.json")));
