import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { condaPrefix, startServer } from "@threadkeep/test-databases";
import { attempt, type Environment, sh } from "./commands.js";
import { codeBlock, type Project } from "./project.js";
import { manifestIn } from "./workspace.js";

/** What a stage starts from. */
export interface Release {
  /** The clone that was published. */
  readonly checkout: string;
  readonly version: string;
  newProject(env?: Environment): Project;
}

const CLIENTS = { sqlite: "better-sqlite3", postgres: "pg", mysql: "mysql2" } as const;
const MAIN_JOB = ["main-job.mts", "required.cts"];

const recipe = (heading: string, index = 0) => codeBlock("docs/installing.md", heading, "sh", index);

function assertAlone(project: Project, driver: keyof typeof CLIENTS, version: string): void {
  const installed = project.installed();
  const names = installed.map(({ name }) => name);
  const clients = Object.values(CLIENTS).filter((client) => names.includes(client));
  assert.deepEqual(clients, [CLIENTS[driver]], `The ${driver} driver must bring its own client and no other.`);
  const langChain = names.filter((name) => /^@langchain\/|^langchain$|^langsmith$/.test(name));
  assert.deepEqual(langChain, [], `The ${driver} driver must bring nothing of LangChain.`);
  const cores = installed.filter(({ name }) => name === "@threadkeep/core");
  assert.deepEqual(cores, [{ name: "@threadkeep/core", version }]);
}

async function registry({ newProject, version }: Release): Promise<void> {
  for (const driver of ["sqlite", "postgres", "mysql"] as const) {
    const project = newProject();
    await project.install(recipe("From a registry").replaceAll("sqlite", driver));
    assertAlone(project, driver, version);
    const server = driver === "sqlite" ? undefined : await startServer(driver);
    try {
      await project.run(MAIN_JOB, { driver, target: server?.url });
    } finally {
      await server?.stop();
    }
  }
}

async function langgraph({ newProject, checkout }: Release): Promise<void> {
  const peers = Object.entries(manifestIn(join(checkout, "packages/langgraph")).peerDependencies ?? {});
  const oldest = peers.map(([name, range]) => {
    assert.match(range, /^\^[\d.]+$/, `Cannot tell the oldest version of ${name} from its range.`);
    return `${name}@${range.slice(1)}`;
  });
  const project = newProject();
  await project.install(`npm install --save-exact @threadkeep/sqlite ${oldest.join(" ")}`);
  // LangChain's own declarations do not pass a strict check.
  await project.run(["graph.mts"], { skipLibCheck: true });
}

async function apps({ newProject, version }: Release): Promise<void> {
  const project = newProject();
  await project.install("npm install @threadkeep/cli @threadkeep/sqlite");
  assertAlone(project, "sqlite", version);
  await project.run(MAIN_JOB);
  const stats = await project.sh("node_modules/.bin/threadkeep stats --db main-job.db --json");
  assert.equal(JSON.parse(stats).threads, 1);

  await project.install("npm install @threadkeep/server");
  await project.run(["serve.mts"], { skipLibCheck: true });
}

async function conformance({ newProject }: Release): Promise<void> {
  const block = (language: string) => codeBlock("packages/conformance/README.md", "@threadkeep/conformance", language);
  const project = newProject();
  await project.install(`npm install @threadkeep/sqlite\n${block("sh")}`);
  project.write("driver.test.ts", block("ts"));
  const output = await project.sh("node_modules/.bin/vitest run", { NO_COLOR: "1" });
  const summary = /Tests +\d+ passed \(\d+\)/.exec(output);
  assert(summary, `Not every test of the suite ran:\n${output}`);
  console.log(`    ${summary[0]}`);
}

async function tarballs({ newProject, checkout, version }: Release): Promise<void> {
  await sh(recipe("From tarballs"), { cwd: checkout });
  const project = newProject({ CHECKOUT: checkout });
  await project.install(recipe("From tarballs", 1));
  assertAlone(project, "sqlite", version);
  await project.run(MAIN_JOB);
}

async function git({ newProject, checkout }: Release): Promise<void> {
  const commit = (await sh("git rev-parse HEAD", { cwd: checkout })).trim();
  const env = { REPOSITORY: pathToFileURL(checkout).href, COMMIT: commit };
  const project = newProject(env);
  await project.sh(recipe("From git"));
  await project.run(MAIN_JOB);

  for (const install of ["npm install", "pnpm add"]) {
    for (const path of ["", "&path:/packages/core"]) {
      const careless = newProject(env);
      const { ok } = await attempt(`${install} "git+$REPOSITORY#$COMMIT${path}"`, careless);
      const isWhole = existsSync(join(careless.cwd, "node_modules/@threadkeep/core/dist/index.js"));
      assert(!ok || isWhole, `${install} of the git URL${path} installed an empty package.`);
    }
  }
}

async function node24({ newProject }: Release): Promise<void> {
  const prefix = await condaPrefix("node24", ["nodejs=24"]);
  assert(prefix, "This stage gets Node 24 from conda-forge. Install micromamba.");
  const project = newProject({ PATH: join(prefix, "bin") + delimiter + process.env.PATH, npm_config_nodedir: prefix });
  assert.match(await project.sh("node --version"), /^v24\./);
  await project.sh(recipe("From a registry"));
  await project.run(MAIN_JOB);
  await project.sh("npm install @langchain/core @langchain/langgraph");
  await project.run(["graph.mts"], { skipLibCheck: true });
}

export const STAGES = { registry, langgraph, apps, conformance, tarballs, git, node24 };
