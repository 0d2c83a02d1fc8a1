export { condaPrefix } from "./binaries.js";
export { createDatabase, ignoreErrorsOf, runSql, type TestDatabase } from "./database.js";
export { SERVER_KINDS, urlVariable } from "./kinds.js";
export { freePort } from "./ports.js";
export { type LoopbackProxy, startProxy } from "./proxy.js";
export { startServer } from "./server.js";
export { provideServers, testSetups } from "./setups.js";
