export { describeConformance } from "./describe-conformance.js";
export type { ConformanceDatabase, DriverUnderTest } from "./harness/driver-under-test.js";
