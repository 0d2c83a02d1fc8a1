import { afterAll, describe, it } from "vitest";
import type { DriverUnderTest } from "./harness/driver-under-test.js";
import { Harness } from "./harness/fixture.js";
import { SECTIONS } from "./sections.js";

/** Long enough for a 64 MiB value on a busy server. */
const TIMEOUT_MS = 180_000;

/**
 * Declares the whole suite for one driver. Call it at the top level of a vitest file.
 *
 * @example
 * describeConformance({
 *   name: "my driver",
 *   async createDatabase() {
 *     const url = await createEmptyDatabase();
 *     return { open: (options) => open(url, options), drop: () => dropDatabase(url) };
 *   },
 * });
 */
export function describeConformance(driver: DriverUnderTest): void {
  describe(driver.name, { concurrent: false }, () => {
    const harness = new Harness(driver);
    afterAll(() => harness.close(), TIMEOUT_MS);
    for (const [topic, section] of Object.entries(SECTIONS)) {
      describe(topic, () => section((name, body) => it(name, () => harness.run(body), TIMEOUT_MS)));
    }
  });
}
