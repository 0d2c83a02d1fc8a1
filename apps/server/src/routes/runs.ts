import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "hono";
import { z } from "zod";
import type { Caller, Routes } from "../caller.js";
import type { RunConfig } from "../graphs/embed-server.js";
import { HttpError } from "../http/errors.js";
import { toJsonText, toJsonValue } from "../http/json.js";
import { HEARTBEAT_MS, longResponse } from "../http/long-response.js";
import { servedOnly } from "../http/requests.js";
import type { Services } from "../services.js";
import { RunRequest } from "./run-request.js";
import { startRun } from "./start-run.js";

const RunQuery = z.strictObject({ namespace: servedOnly() });

/** The routes of `client.runs.stream` and `wait`, on a thread or on none. */
export function runRoutes(services: Services): Routes {
  function read(c: Context): Promise<RunRequest> {
    services.requests.query(c, RunQuery);
    return services.requests.body(c, RunRequest);
  }

  async function stream(c: Context, caller: Caller): Promise<Response> {
    const request = await read(c);
    const asked = new Set<string>(request.stream_mode);
    const run = await startRun(c, request, caller, services, async function* (graph, input, config) {
      const streamMode = neededModes(config, asked);
      for await (const event of graph.streamEvents(input, { ...config, streamMode, version: "v2" })) {
        // The embed server writes these with JSON.stringify. Of the others, it needs the model's chunks as they are.
        const isWritten = event.event === "on_chain_stream" || (asked.has("events") && !isModelChunk(event.event));
        yield isWritten ? { ...event, data: toJsonValue(event.data) } : event;
      }
    });
    const headers = { "content-type": "text/event-stream", "content-location": run.location };
    return longResponse(run.events, ": heartbeat\n\n", headers);
  }

  async function wait(c: Context, caller: Caller): Promise<Response> {
    let answer = "null";
    const request = { ...(await read(c)), stream_mode: undefined, stream_subgraphs: undefined };
    // biome-ignore lint/correctness/useYield: only the result is wanted, so no step is turned into an event.
    const run = await startRun(c, request, caller, services, async function* (graph, input, config) {
      // The SDK cannot take null for an answer.
      answer = toJsonText((await graph.invoke(input, { ...config, streamMode: "values" })) ?? {});
    });
    const finished = (async () => {
      for await (const _event of run.events);
      const failure = run.failure();
      if (failure) answer = toJsonText({ __error__: { error: failure.name, message: failure.message } });
      return true;
    })();
    const headers = { "content-type": "application/json", "content-location": run.location };

    const patience = new AbortController();
    const inTime = await Promise.race([finished, sleep(HEARTBEAT_MS, false, { signal: patience.signal })]);
    patience.abort();
    if (inTime) {
      const failure = run.failure();
      return failure instanceof HttpError ? failure.toResponse() : new Response(answer, { headers });
    }
    const lateAnswer = async function* () {
      await finished;
      yield Buffer.from(answer);
    };
    return longResponse(lateAnswer(), "\n", headers);
  }

  return {
    "POST /threads/:thread/runs/stream": stream,
    "POST /threads/:thread/runs/wait": wait,
    "POST /runs/stream": stream,
    "POST /runs/wait": wait,
  };
}

function isModelChunk(event: string): boolean {
  return event === "on_chat_model_stream";
}

/** The embed server always adds `debug`, which describes the whole state at every step, but uses it in two modes only. */
function neededModes({ streamMode }: RunConfig, asked: ReadonlySet<string>): RunConfig["streamMode"] {
  if (asked.has("debug") || asked.has("lifecycle") || !Array.isArray(streamMode)) return streamMode;
  const modes = streamMode.filter((mode) => mode !== "debug");
  return modes.length > 0 ? modes : streamMode;
}
