export { openKeep } from "./open-keep.js";
