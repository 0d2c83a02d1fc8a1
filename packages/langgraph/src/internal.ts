// For Threadkeep's own packages. Applications import the package's root.
export { toNewCheckpoint } from "./checkpoint-shape.js";
export { LangChainTypes } from "./langchain-types.js";
