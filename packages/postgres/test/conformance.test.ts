import { describeConformance } from "@threadkeep/conformance";
import { open } from "@threadkeep/postgres";
import { testSetups } from "@threadkeep/test-databases";

for (const setup of testSetups("postgres", "pgbouncer")) {
  describeConformance({
    name: setup.name,
    async createDatabase() {
      const { target, drop } = await setup.create();
      return { open: (options) => open(target, options), drop };
    },
  });
}
