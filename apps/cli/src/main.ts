import { run } from "./program.js";

// A reader that has seen enough, as `head` has, closes the pipe. 141 is the status that SIGPIPE would give.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`error: Cannot write the output (${error.code}).\n`);
  process.exit(error.code === "EPIPE" ? 141 : 1);
});

const status = await run(process.argv.slice(2), process);
// A user's graph or embedder may hold the process open. The empty writes end once all output has left.
process.stdout.write("", () => process.stderr.write("", () => process.exit(status)));
