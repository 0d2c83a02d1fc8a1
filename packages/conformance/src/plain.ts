// The part of `internal` that loads without vitest, for the processes that Threadkeep's own tests start.
export * from "./harness/random.js";
export { LocalSystem } from "./model/system.js";
