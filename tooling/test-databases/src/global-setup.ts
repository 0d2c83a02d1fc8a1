import { SERVER_KINDS } from "./kinds.js";
import { provideServers } from "./setups.js";

/** Each core runs a test file with several pools, which together would pass the default of about 100. */
const CONNECTIONS = 500;

/** Vitest's global setup: starts each server once for the whole run. */
export default async function setup(): Promise<() => Promise<void>> {
  const { missing, stop } = await provideServers(SERVER_KINDS, { connections: CONNECTIONS });
  const notice = missing.map((line) => `NOT TESTED on ${line}\n`).join("");
  if (notice && process.env.CI === "true") {
    await stop();
    throw new Error(`CI tests every database.\n${notice}`);
  }
  // Said again at the end, where the results are.
  const announce = () => notice && console.error(`\n${notice}`);
  announce();
  return async () => {
    await stop();
    announce();
  };
}
