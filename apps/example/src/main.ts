import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { showExpiry } from "./expiry.js";
import { showOwnLoop } from "./own-loop/show.js";
import { showPreferences } from "./preferences/show.js";

const directory = await mkdtemp(join(tmpdir(), "threadkeep-demo-"));
try {
  console.log("\n1. Preferences outlive threads");
  await showPreferences(join(directory, "preferences.db"));

  console.log("\n2. What nobody uses expires (langgraph.json gives threads and items 3 seconds)");
  await showExpiry(join(directory, "expiry.db"));

  console.log("\n3. An agent loop of its own, without LangChain, survives a crash");
  await showOwnLoop(join(directory, "loop.db"));

  console.log("\nEvery check passed.");
} finally {
  await rm(directory, { recursive: true, force: true });
}
