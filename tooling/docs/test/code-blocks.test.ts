import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

// Every `ts` block is compiled on its own as a strict module. It is also run, in an empty directory, unless it
// declares what it assumes, needs a server or vitest, or has `no-run` on its fence.
// A block with title="name" on its fence is saved under that name for the later blocks of its page.

const ROOT = resolve(import.meta.dirname, "../../..");
const CANNOT_RUN =
  /^declare |from "(?:vitest|pg|mysql2|@langchain\/langgraph-sdk|@threadkeep\/(?:postgres|mysql|conformance))["/]/m;
const FENCE = /^(?<indent> *)```(?<language>\w*)(?<info>.*)\n(?<code>[\s\S]*?)^\k<indent>```$/gm;

const within = (directory) => readdirSync(join(ROOT, directory)).map((name) => `${directory}/${name}`);
const readmes = [...within("packages"), ...within("apps")].map((directory) => `${directory}/README.md`);
const pages = ["README.md", ...within("docs"), ...readmes].filter(
  (page) => page.endsWith(".md") && existsSync(join(ROOT, page)),
);

function blocksOf(page) {
  const text = readFileSync(join(ROOT, page), "utf8").replaceAll("\r\n", "\n");
  const blocks = [];
  let files = {};
  for (const { groups, index } of text.matchAll(FENCE)) {
    const { language, info } = groups;
    const code = groups.code.replaceAll(new RegExp(`^${groups.indent}`, "gm"), "");
    const title = /title="(.+?)"/.exec(info)?.[1];
    if (title) files = { ...files, [title]: code };
    if (language !== "ts" && language !== "typescript") continue;
    const line = text.slice(0, index).split("\n").length;
    const runs = !info.includes("no-run") && !CANNOT_RUN.test(code);
    blocks.push({ place: `${page}:${line}`, module: `${page.replaceAll(/\W/g, "-")}-${line}`, code, files, runs });
  }
  return blocks;
}

const blocks = pages.flatMap(blocksOf);
const broken = { module: "broken", code: 'import { open } from "@threadkeep/sqlite";\nawait open(5);\n' };
const node = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd, timeout: 100_000 });

// Inside this package, whose dependencies are what a block may import.
let build = "";
let diagnostics = [];

beforeAll(async () => {
  build = mkdtempSync(join(import.meta.dirname, "../.blocks-"));
  mkdirSync(join(build, "src"));
  for (const { module, code } of [...blocks, broken]) writeFileSync(join(build, "src", `${module}.ts`), code);
  const compilerOptions = { declaration: false, verbatimModuleSyntax: false, noUncheckedIndexedAccess: false };
  const tsconfig = { extends: join(ROOT, "tooling/tsconfig/base.json"), compilerOptions };
  writeFileSync(join(build, "tsconfig.json"), JSON.stringify(tsconfig));
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = await node([tsc, "--pretty", "false"], build).catch((failure) => failure);
  diagnostics = stdout.trim().split(/\n(?! )/);
});

afterAll(() => rmSync(build, { recursive: true }));

const errorsIn = ({ module }) => diagnostics.filter((diagnostic) => diagnostic.startsWith(`src/${module}.ts(`));

it("the compiler checks blocks against the packages' types", () => {
  expect(errorsIn(broken)).toEqual([expect.stringContaining("TS2345")]);
  expect(diagnostics.filter((diagnostic) => !diagnostic.startsWith("src/"))).toEqual([]);
});

describe.each(blocks.map((block) => [block.place, block]))("%s", (_, block) => {
  it(block.runs ? "compiles and runs" : "compiles", async ({ onTestFinished }) => {
    expect(errorsIn(block)).toEqual([]);
    if (!block.runs) return;
    const directory = mkdtempSync(join(tmpdir(), "threadkeep-docs-"));
    onTestFinished(() => rmSync(directory, { recursive: true }));
    for (const [name, text] of Object.entries(block.files)) writeFileSync(join(directory, name), text);
    await node([join(build, "dist", `${block.module}.js`)], directory);
  });
});

it("every relative link leads to a file", () => {
  const dead = pages.flatMap((page) => {
    const prose = readFileSync(join(ROOT, page), "utf8").replaceAll(FENCE, "");
    const targets = [...prose.matchAll(/\]\((?!\w+:|#)([^)#]+)/g)].map(([, target]) => target);
    return targets
      .filter((target) => !existsSync(join(ROOT, page, "..", target)))
      .map((target) => `${page}: ${target}`);
  });
  expect(dead).toEqual([]);
});
