export type * from "./api/checkpointer.js";
export type * from "./api/item-record.js";
export type * from "./api/keep.js";
export type * from "./api/options.js";
export type * from "./api/store.js";
export type * from "./api/threads.js";
export { StoredInstance, type ValueType, type ValueTypes } from "./codec/value-types.js";
export { type ErrorCode, ThreadkeepError } from "./errors.js";
export { LIMITS } from "./limits.js";
