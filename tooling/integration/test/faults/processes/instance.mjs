// One instance of a system that the test checks against the model.
import { LocalSystem } from "@threadkeep/conformance/internal/plain";
import { open, parameters, tell } from "./parent.mjs";

let offset = 0;
const keep = await open({ ...parameters.options, clockOffset: () => offset });
const system = new LocalSystem(Array(parameters.instances).fill(keep), (minutes) => {
  offset += minutes * 60_000;
});

process.on("message", async ({ id, method, argument }) => tell(id, { result: await system[method](argument) }));
tell("ready");
