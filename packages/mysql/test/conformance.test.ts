import { describeConformance } from "@threadkeep/conformance";
import { open } from "@threadkeep/mysql";
import { testSetups } from "@threadkeep/test-databases";

for (const setup of testSetups("mysql", "mariadb")) {
  describeConformance({
    name: setup.name,
    async createDatabase() {
      const { target, drop } = await setup.create();
      return { open: (options) => open(target, options), drop };
    },
  });
}
