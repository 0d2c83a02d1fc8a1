import { type LoopbackProxy, provideServers, startProxy, urlVariable } from "@threadkeep/test-databases";
import type { DatabaseKind, Servers } from "./place.js";

const SERVER_DATABASES = ["postgres", "mysql"] as const;

export interface Provided extends AsyncDisposable {
  servers: Servers;
}

/** The servers whose URLs are in the environment. */
export function givenServers(directory: string): Servers {
  return { directory, postgres: process.env[urlVariable("postgres")], mysql: process.env[urlVariable("mysql")] };
}

/** The given servers, and throwaway ones for the other databases that are needed. */
export async function provide(directory: string, needed: readonly DatabaseKind[]): Promise<Provided> {
  const { missing, stop } = await provideServers(SERVER_DATABASES.filter((database) => needed.includes(database)));
  for (const line of missing) console.error(`NOT MEASURED on ${line}`);
  return { servers: givenServers(directory), [Symbol.asyncDispose]: stop };
}

export function isAvailable(servers: Servers, database: DatabaseKind): boolean {
  return database === "sqlite" || database === "none" || Boolean(servers[database]);
}

/** The same servers behind proxies that add a delay to each round trip, if one is asked for. */
export async function withDelay(direct: Servers, delayMs: number | undefined): Promise<Provided> {
  const servers = { ...direct };
  const proxies: LoopbackProxy[] = [];
  for (const database of SERVER_DATABASES) {
    const url = direct[database];
    if (!url || !delayMs) continue;
    const proxy = await startProxy(url);
    proxy.delayMs = delayMs;
    proxies.push(proxy);
    servers[database] = proxy.url;
  }
  return {
    servers,
    [Symbol.asyncDispose]: async () => void (await Promise.all(proxies.map((proxy) => proxy.close()))),
  };
}
