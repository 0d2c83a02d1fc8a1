// For Threadkeep's own packages and for drivers. Applications import the package's root.
export * from "./codec/capture.js";
export * from "./codec/revive.js";
export * from "./codec/text.js";
export * from "./codec/tree.js";
export * from "./config/config-file.js";
export * from "./config/load-policy.js";
export * from "./config/setting.js";
export { threadDeleted } from "./errors.js";
export * from "./input.js";
export type * from "./policy.js";
export * from "./search/match-filter.js";
export * from "./search/parse-filter.js";
export * from "./sweep/schedule-sweeps.js";
export * from "./sweep/sweep-in-batches.js";
export * from "./ttl.js";
