import { describeConformance } from "@threadkeep/conformance";
import { open } from "@threadkeep/postgres";
import { runSql, testSetups } from "@threadkeep/test-databases";

async function installPgvector(target) {
  const available = await runSql(target, "select name from pg_available_extensions where name = 'vector'");
  if (available.length > 0) await runSql(target, "create extension if not exists vector");
}

for (const setup of testSetups("postgres", "pgbouncer")) {
  describeConformance({
    name: setup.name,
    async createDatabase() {
      const { target, drop } = await setup.create();
      // One setup compares vectors with pgvector, the other without it.
      if (setup.name === "postgres") await installPgvector(target);
      return { open: (options) => open(target, options), drop };
    },
  });
}
