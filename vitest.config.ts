import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    // LangGraph's validation suite expects describe and it as globals.
    globals: true,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
