export { condaPrefix, ServerMissingError } from "./binaries.js";
export { createDatabase, runSql, type TestDatabase } from "./database.js";
export { SERVER_KINDS, type ServerKind, urlVariable } from "./kinds.js";
export { type LoopbackProxy, startProxy } from "./proxy.js";
export { freePort, type Server, type ServerOptions, startServer } from "./server.js";
export { type ProvidedServers, provideServers, type Setup, type SetupName, testSetups } from "./setups.js";
