// The same package from CommonJS.
import assert = require("node:assert/strict");
import threadkeep = require("@threadkeep/sqlite");

threadkeep.open(process.env.TARGET ?? "main-job.db").then(async (keep) => {
  assert.equal((await keep.threads.get("thread"))?.id, "thread");
  await keep.close();
});
