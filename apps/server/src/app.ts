import { checkCount, checkOptions } from "@threadkeep/core/internal";
import { type Context, Hono } from "hono";
import { type Caller, type Handler, identify } from "./caller.js";
import { ActiveRuns } from "./graphs/active-runs.js";
import { Graphs } from "./graphs/graphs.js";
import { explain, HttpError } from "./http/errors.js";
import { json } from "./http/json.js";
import { Requests } from "./http/requests.js";
import type { AppOptions } from "./options.js";
import { runRoutes } from "./routes/runs.js";
import { stateRoutes } from "./routes/state.js";
import { storeRoutes } from "./routes/store.js";
import { threadSearchRoutes } from "./routes/thread-search.js";
import { threadRoutes } from "./routes/threads.js";
import type { Services } from "./services.js";

/** Room for a message with several images, while a few dozen such requests still fit in memory. */
const DEFAULT_MAX_BODY_BYTES = 32 * 1024 * 1024;

/**
 * A Hono app that serves a keep, and runs graphs on it, for the LangGraph SDK.
 *
 * @example
 * const app = new Hono().route("/agent", createApp({ keep, graphs: { agent }, authenticate }));
 */
export function createApp(options: AppOptions): Hono {
  return assembleApp(options, new ActiveRuns());
}

/** The app, with its runs tracked in `runs` so that whoever listens can wait for them. */
export function assembleApp(options: AppOptions, runs: ActiveRuns): Hono {
  checkOptions(options, ["keep", "graphs", "state", "authenticate", "maxBodyBytes", "onError"], "createApp");
  const { keep, authenticate, maxBodyBytes = DEFAULT_MAX_BODY_BYTES, onError = console.error } = options;
  const services: Services = {
    requests: new Requests(checkCount(maxBodyBytes, "maxBodyBytes", 1)),
    graphs: new Graphs(options.graphs ?? {}, options.state),
    runs,
    onError,
  };
  const anyone: Caller = { scope: keep };
  // One handler a route and no middleware: Hono then skips composing, and a host app's own routes stay untouched.
  const guarded = (handler: Handler) =>
    authenticate === undefined
      ? (c: Context) => handler(c, anyone)
      : async (c: Context) => handler(c, await identify(keep, authenticate, c.req.raw));

  const app = new Hono();
  app.get("/ok", async () => {
    await keep.threads.get("health check");
    return json({ ok: true });
  });
  for (const routes of [storeRoutes, threadSearchRoutes, threadRoutes, stateRoutes, runRoutes]) {
    for (const [route, handler] of Object.entries(routes(services))) {
      const [method, path] = route.split(" ") as [string, string];
      app.on(method, path, guarded(handler));
    }
  }
  app.notFound(guarded(notServed));
  app.onError((error) => explain(error, onError).toResponse());
  return app;
}

async function notServed(c: Context): Promise<never> {
  const served = "store items, threads, their state and history, runs.stream and runs.wait";
  throw new HttpError("not_served", `Threadkeep does not serve ${c.req.method} ${c.req.path}. It serves ${served}.`);
}
