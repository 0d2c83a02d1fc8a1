import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, sh } from "./commands.js";
import { manifestIn, ROOT } from "./workspace.js";

/** A code block of one of the repository's pages, by its language and its order under a heading. */
export function codeBlock(page: string, heading: string, language: string, index = 0): string {
  const section = readFileSync(join(ROOT, page), "utf8")
    .split(/^#+ /m)
    .find((text) => text.startsWith(`${heading}\n`));
  const code = [...(section ?? "").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))][index]?.[1];
  assert(code, `${page} has no such ${language} block under "${heading}".`);
  return code;
}

/** A user's project: an empty directory outside the checkout. */
export class Project {
  readonly cwd: string;
  readonly env: Environment;

  /** Threadkeep comes from `registry`, and every other package from the usual one. */
  constructor(directory: string, registry: string, env: Environment = {}) {
    this.cwd = directory;
    this.env = env;
    mkdirSync(directory);
    this.write("package.json", JSON.stringify({ private: true, type: "module" }));
    this.write(".npmrc", `@threadkeep:registry=${registry}\n`);
  }

  write(name: string, text: string): void {
    writeFileSync(join(this.cwd, name), text);
  }

  sh(script: string, env: Environment = {}): Promise<string> {
    return sh(script, { cwd: this.cwd, env: { ...this.env, ...env } });
  }

  /** Runs an npm install, taking better-sqlite3's addon from this checkout where it fits, since it is slow to compile. */
  async install(script: string): Promise<void> {
    await this.sh(script, { npm_config_ignore_scripts: "true" });
    const installed = join(this.cwd, "node_modules/better-sqlite3");
    const built = join(ROOT, "packages/sqlite/node_modules/better-sqlite3");
    const addon = "build/Release/better_sqlite3.node";
    if (!existsSync(installed) || existsSync(join(installed, addon))) return;
    if (manifestIn(installed).version === manifestIn(built).version) cpSync(join(built, addon), join(installed, addon));
    else await this.sh("npm rebuild better-sqlite3");
  }

  /** Every package that npm has installed, at any depth. */
  installed(): { name: string; version: string }[] {
    const { packages } = JSON.parse(readFileSync(join(this.cwd, "package-lock.json"), "utf8"));
    return Object.entries<{ version: string }>(packages)
      .filter(([path]) => path !== "" && existsSync(join(this.cwd, path)))
      .map(([path, { version }]) => ({ name: path.replace(/.*node_modules\//, ""), version }));
  }

  /** Compiles programs of `consumer/` for a driver under strict types, then runs them in order. */
  async run(files: string[], { driver = "sqlite", target = "main-job.db", skipLibCheck = false } = {}): Promise<void> {
    for (const file of files) {
      const source = readFileSync(join(ROOT, "tooling/release/consumer", file), "utf8");
      this.write(file, source.replaceAll("@threadkeep/sqlite", `@threadkeep/${driver}`));
    }
    const compilerOptions = {
      strict: true,
      exactOptionalPropertyTypes: true,
      skipLibCheck,
      module: "nodenext",
      target: "es2022",
      lib: ["es2022", "esnext.disposable"],
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules/@types")],
    };
    this.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    await this.sh('"$TSC"', { TSC: join(ROOT, "node_modules/.bin/tsc") });
    for (const file of files) await this.sh(`node ${file.replace(/ts$/, "js")}`, { TARGET: target });
  }
}
