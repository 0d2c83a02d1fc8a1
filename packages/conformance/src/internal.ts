// For Threadkeep's own tests. A driver's author imports the package's root.
export * from "./harness/assertions.js";
export * from "./harness/conversation.js";
export * from "./harness/fixture.js";
export { checkAgainstModel, MODEL_OPTIONS } from "./model/model-tests.js";
export * from "./plain.js";
export { SECTIONS } from "./sections.js";
