export { createApp } from "./app.js";
export type { AppOptions, Authenticate, GraphSource, ServeOptions, Server } from "./options.js";
export { prepareProcess } from "./standalone/prepare-process.js";
export { serve } from "./standalone/serve.js";
