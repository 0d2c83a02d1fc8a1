import { Harness } from "@threadkeep/conformance/internal";
import { testSetups } from "@threadkeep/test-databases";
import { afterAll, describe, it } from "vitest";

/** A harness on one setup's driver, closed when the enclosing suite ends. */
export function harnessOf(setup) {
  const harness = new Harness({
    name: setup.name,
    async createDatabase() {
      const { open } = await import(setup.driver);
      const { target, drop } = await setup.create();
      return { open: (options) => open(target, options), drop };
    },
  });
  afterAll(() => harness.close());
  return harness;
}

/**
 * Declares tests on every setup. Each gets the conformance fixture, the driver's `/langgraph` exports, and
 * `compile(builder, options?)`, which compiles on an instance of its own, as another process would.
 */
export function onEverySetup(topics) {
  describe.each(testSetups())("$name", (setup) => {
    const harness = harnessOf(setup);
    const test = (name, body) =>
      it(name, async () => {
        const binding = await import(`${setup.driver}/langgraph`);
        await harness.run((fixture) => {
          const compile = async (builder, options?) =>
            builder.compile(binding.forLangGraph(await fixture.open(options)));
          return body({ ...fixture, ...binding, compile });
        });
      });
    for (const [topic, declare] of Object.entries(topics)) describe(topic, () => declare(test));
  });
}
