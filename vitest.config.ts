import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    globalSetup: ["tooling/test-databases/src/global-setup.ts"],
    // A file has no tests when its database is left out of a local run.
    passWithNoTests: process.env.CI !== "true",
    // LangGraph's validation suite expects describe and it as globals.
    globals: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A busy machine can take longer than the default of one second to do anything.
    expect: { poll: { timeout: 60_000 } },
  },
});
