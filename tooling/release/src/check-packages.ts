// Packs each published package and checks what a user would get.
import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sh, step } from "./commands.js";
import { type Manifest, manifestIn, publishedPackages, ROOT } from "./workspace.js";

const PAPERS = ["LICENSE", "README.md", "package.json"];

function checkManifest({ name, engines, scripts, dependencies, peerDependencies }: Manifest): void {
  const [versionGroup] = JSON.parse(readFileSync(join(ROOT, ".changeset/config.json"), "utf8")).fixed;
  assert(versionGroup.includes(name), `${name} is missing from the fixed group in .changeset/config.json.`);
  assert.equal(engines?.node, manifestIn(ROOT).engines?.node, `${name} must name the root's engines.node.`);
  assert(scripts?.prepack, `${name} needs a prepack script, or an unbuilt checkout packs it empty.`);
  for (const [dependency, range] of Object.entries({ ...dependencies, ...peerDependencies })) {
    assert(!range.startsWith("catalog:"), `${name} must spell out its range of ${dependency}, for git installs.`);
  }
}

function checkFiles(name: string, directory: string, files: string[]): void {
  for (const paper of PAPERS) assert(existsSync(join(directory, paper)), `${name} has no ${paper}.`);
  for (const file of files.filter((file) => !PAPERS.includes(file) && file !== "CHANGELOG.md")) {
    const module = /^dist\/(.+?)\.(?:js|d\.ts)$/.exec(file)?.[1];
    const isBuilt = module !== undefined && existsSync(join(directory, "src", `${module}.ts`));
    assert(isBuilt || file.startsWith("bin/"), `${name} would publish ${file}, which no source file builds.`);
  }
}

const scratch = mkdtempSync(join(tmpdir(), "threadkeep-packages-"));
try {
  for (const { directory, manifest } of publishedPackages()) {
    await step(manifest.name, async () => {
      checkManifest(manifest);
      const env = { TARBALL: join(scratch, "package.tgz") };
      await sh('pnpm pack --out "$TARBALL"', { cwd: directory, env });
      const tools = { cwd: join(ROOT, "tooling/release"), env };
      const listing = await sh('tar -tzf "$TARBALL"', tools);
      const files = listing.trim().replaceAll(/^package\//gm, "");
      checkFiles(manifest.name, directory, files.split("\n"));
      await sh('node_modules/.bin/publint run --strict "$TARBALL"', tools);
      await sh('node_modules/.bin/attw --profile esm-only "$TARBALL"', tools);
    });
  }
} finally {
  rmSync(scratch, { recursive: true });
}
