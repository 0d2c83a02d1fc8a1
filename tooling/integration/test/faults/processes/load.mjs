// Writes on every lane without pause. Each lane has one writer, so a count that skips or a conflict is a fault.
import { strictEqual } from "node:assert";
import { LANES } from "./ledger.mjs";
import { open, tell } from "./parent.mjs";

const keep = await open({ timeoutMs: 600_000 });
const counts = {};
let wanted;
let stopping = false;

process.on("message", ({ type }) => {
  stopping ||= type === "stop";
  // Two more on each lane, so that one of them began after the request.
  wanted = Object.keys(LANES).map((lane) => [lane, (counts[lane] ?? 0) + 2]);
});
tell("ready");

await Promise.all(
  Object.entries(LANES).map(async ([lane, { read, write }]) => {
    counts[lane] = await read(keep);
    while (!stopping) {
      strictEqual(await write(keep), ++counts[lane], `Lane ${lane} lost or repeated a write.`);
      if (counts[lane] % 50 === 49) await keep.threads.prune([lane], { keep: 20 });
      if (!wanted?.every(([name, count]) => counts[name] > count)) continue;
      wanted = undefined;
      tell("progress");
    }
  }),
);
await keep.close();
tell("stopped", { counts });
