import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { sh } from "./commands.js";
import { publishedPackages, ROOT } from "./workspace.js";

const AUTHOR = {
  GIT_AUTHOR_NAME: "rehearsal",
  GIT_AUTHOR_EMAIL: "rehearsal@localhost",
  GIT_COMMITTER_NAME: "rehearsal",
  GIT_COMMITTER_EMAIL: "rehearsal@localhost",
};

/** Clones the last commit into `checkout`, and commits the next version there. Resolves to that version. */
export async function cloneAndVersion(checkout: string): Promise<string> {
  await sh('git clone --quiet --no-tags . "$CHECKOUT"', { cwd: ROOT, env: { CHECKOUT: checkout } });
  const script = `git checkout -B main
    git remote remove origin
    pnpm install --frozen-lockfile
    pnpm run version
    git add --all
    git commit --allow-empty --no-gpg-sign --message "Set the next version"
    pnpm install --frozen-lockfile`;
  await sh(script, { cwd: checkout, env: AUTHOR });
  const [version, ...others] = new Set(publishedPackages(checkout).map(({ manifest }) => manifest.version));
  assert(version && others.length === 0, "The packages do not share one version.");
  return version;
}

/** Runs the release script against the registry, and checks that every package arrived. */
export async function publish(checkout: string, registry: string): Promise<void> {
  // It takes the place of the user's npm config, and so of their credentials.
  const userconfig = `${checkout}.npmrc`;
  const login = `${registry.replace("http:", "")}:_authToken=rehearsal`;
  writeFileSync(userconfig, `registry=${registry}\n@threadkeep:registry=${registry}\n${login}\n`);
  const inherited = Object.keys(process.env).filter((name) => /^p?npm_config_|^(NPM|NODE_AUTH)_TOKEN$/i.test(name));
  const cleared = Object.fromEntries(inherited.map((name) => [name, undefined]));
  const place = { cwd: checkout, env: { ...cleared, ...AUTHOR, npm_config_userconfig: userconfig } };

  for (const query of ["npm config get", "pnpm config get"]) {
    for (const key of ["registry", "@threadkeep:registry"]) {
      const answer = await sh(`${query} ${key} 2>/dev/null`, place);
      assert.equal(answer.trim(), registry, `${query} ${key} names another registry. Nothing was published.`);
    }
  }
  const packages = publishedPackages(checkout).map(({ manifest }) => manifest);
  for (const { name, publishConfig } of packages) {
    assert(
      !/registry/.test(JSON.stringify(publishConfig ?? {})),
      `${name} names its own registry. Nothing was published.`,
    );
  }

  await sh("pnpm release", place);
  const tags = (await sh("git tag", place)).split("\n");
  for (const { name, version } of packages) {
    assert((await fetch(`${registry}${name}/${version}`)).ok, `${name}@${version} is not in the registry.`);
    assert(tags.includes(`${name}@${version}`), `${name}@${version} has no tag.`);
  }
}
