import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { check } from "../src/check.js";

const root = new URL("../../../", import.meta.url);

it("runs the program of the demo script to its end", async () => {
  const { scripts } = JSON.parse(await readFile(new URL("package.json", root), "utf8"));
  const [, program] = /node (\S+)$/.exec(scripts.demo);
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [program], { cwd: root });

  expect(stderr).toBe("");
  expect(stdout.match(/^ {2}ok /gm)).toHaveLength(14);
  expect(stdout).toMatch(/Every check passed\.\n$/);
});

it("stops at a claim that does not hold", () => {
  expect(() => check("Bob has the defaults", { language: "ko" }, { language: "en" })).toThrow("Bob has the defaults");
});
