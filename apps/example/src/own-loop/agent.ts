import { writeSync } from "node:fs";
import { open } from "@threadkeep/sqlite";

type Trip = { plan: string[]; done: string[] };

const [file, crashBefore] = process.argv.slice(2);
const keep = await open(file as string);

// A run notes where the thread stands, so a second agent on the same thread would get `conflict`.
const run = keep.checkpointer.run("trip");
let trip = (await run.get<Trip>())?.values ?? { plan: ["find flights", "book a seat", "send the ticket"], done: [] };

for (const step of trip.plan.slice(trip.done.length)) {
  if (step === crashBefore) process.kill(process.pid, "SIGKILL");
  // Stands in for a tool call.
  writeSync(process.stdout.fd, `${step}\n`);
  trip = { ...trip, done: [...trip.done, step] };
  await run.put({ values: trip });
}
await keep.close();
