import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { HOST } from "./recipes.js";

/** A loopback proxy in front of a database server, which breaks the network on request. It cannot see into TLS. */
export interface LoopbackProxy {
  /** The server's URL, by way of the proxy. */
  readonly url: string;
  /** How often a client has spoken after hearing from the server. */
  readonly roundTrips: number;
  /** Milliseconds added to each round trip. */
  delayMs: number;
  /** Closes every connection. New ones work. */
  cut(): void;
  /** Passes nothing on, not even a close: for ever on the connections of now, and on new ones until `resume`. */
  silence(): void;
  /** Closes every connection, and new ones at once until `resume`. */
  refuse(): void;
  resume(): void;
  /** Lets the server make the next commit, and closes that connection in place of the answer. Resolves then. */
  dropCommitAnswer(): Promise<void>;
  /**
   * Holds back the next request that `matches`, and closes only the client's side. Resolves then, to a function that
   * hands the request to the server after all and resolves once the server has answered or hung up.
   */
  holdRequest(matches: (request: Buffer) => boolean): Promise<() => Promise<void>>;
  close(): Promise<void>;
}

interface Link {
  readonly client: Socket;
  readonly server: Socket;
  silent: boolean;
}

/** Follows one connection's traffic, and says of each piece of an answer whether it confirms a commit. */
interface CommitWatcher {
  request(chunk: Buffer): void;
  confirms(chunk: Buffer): boolean;
}

/** A commit is an answer that names a write and ends outside a transaction. */
function watchPostgres(): CommitWatcher {
  let wrote = false;
  return {
    request() {},
    confirms(chunk) {
      wrote ||= /(INSERT 0 \d+|UPDATE \d+|DELETE \d+|COMMIT)\0/.test(chunk.toString("latin1"));
      const ending = chunk.subarray(-6).toString("latin1");
      if (!ending.startsWith("Z\0\0\0\x05")) return false;
      const committed = wrote && ending.endsWith("I") && !chunk.includes("SERROR\0") && !chunk.includes("ROLLBACK\0");
      wrote = false;
      return committed;
    },
  };
}

function watchMysql(): CommitWatcher {
  let committing = false;
  return {
    request(chunk) {
      committing = chunk.subarray(-6).toString("latin1").toLowerCase() === "commit";
    },
    confirms: () => committing,
  };
}

/** Starts a proxy to the Postgres, PgBouncer, MySQL or MariaDB at `serverUrl`. */
export async function startProxy(serverUrl: string): Promise<LoopbackProxy> {
  const url = new URL(serverUrl);
  const postgres = url.protocol.startsWith("postgres");
  const upstream = { host: url.hostname, port: Number(url.port || (postgres ? 5432 : 3306)), noDelay: true };
  const links = new Set<Link>();
  const drops: (() => void)[] = [];
  let hold: { matches(request: Buffer): boolean; held(deliver: () => Promise<void>): void } | undefined;
  let silent = false;
  let refusing = false;
  let roundTrips = 0;

  function sever(link: Link): void {
    links.delete(link);
    link.client.destroy();
    link.server.destroy();
  }

  const listener = createServer({ noDelay: true, allowHalfOpen: true }, (client) => {
    if (refusing) return void client.destroy();
    const server = connect(upstream);
    const link = { client, server, silent };
    const watcher = postgres ? watchPostgres() : watchMysql();
    let heard = true;
    let answers = Promise.resolve();
    /** Keeps answers, and the close that follows them, in order while the delay changes. */
    const later = (action: () => void) => {
      const due = proxy.delayMs > 0 ? new Promise((resolve) => setTimeout(resolve, proxy.delayMs)) : undefined;
      answers = answers.then(() => due).then(action);
    };
    links.add(link);
    client.on("data", (chunk) => {
      if (link.silent) return;
      if (heard) roundTrips++;
      heard = false;
      if (hold?.matches(chunk)) {
        const gone = once(server, "close");
        link.silent = true;
        client.destroy();
        hold.held(async () => {
          server.write(chunk);
          await Promise.race([once(server, "data"), gone]).catch(() => {});
          sever(link);
        });
        hold = undefined;
        return;
      }
      watcher.request(chunk);
      server.write(chunk);
    });
    server.on("data", (chunk) => {
      if (link.silent) return;
      heard = true;
      if (watcher.confirms(chunk) && drops.length > 0) {
        sever(link);
        drops.shift()?.();
      } else later(() => client.write(chunk));
    });
    for (const event of ["end", "close"]) client.on(event, () => link.silent || server.end());
    server.on("close", () => link.silent || later(() => client.end(() => sever(link))));
    client.on("error", () => {});
    server.on("error", () => {});
  });
  await once(listener.listen(0, HOST), "listening");
  url.host = `${HOST}:${(listener.address() as AddressInfo).port}`;

  const proxy: LoopbackProxy = {
    url: url.href,
    get roundTrips() {
      return roundTrips;
    },
    delayMs: 0,
    cut: () => links.forEach(sever),
    silence() {
      silent = true;
      for (const link of links) link.silent = true;
    },
    refuse() {
      refusing = true;
      proxy.cut();
    },
    resume() {
      silent = false;
      refusing = false;
    },
    dropCommitAnswer: () => new Promise((resolve) => drops.push(resolve)),
    holdRequest: (matches) =>
      new Promise((held) => {
        hold = { matches, held };
      }),
    async close() {
      const closed = once(listener.close(), "close");
      proxy.cut();
      await closed;
    },
  };
  return proxy;
}
