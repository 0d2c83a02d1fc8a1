import { readFileSync } from "node:fs";
import { LIMITS } from "@threadkeep/core";
import { expect, it } from "vitest";

it("docs/errors.md states every limit as it is", () => {
  const page = readFileSync(new URL("../../../docs/errors.md", import.meta.url), "utf8");
  const rows = [...page.matchAll(/^\| `(\w+)` \| ([\d,]+)( Mi)? \|/gm)];
  const stated = rows.map(([, name, digits, mi]) => [name, Number(digits.replaceAll(",", "")) * (mi ? 2 ** 20 : 1)]);
  expect(Object.fromEntries(stated)).toEqual(LIMITS);
});
