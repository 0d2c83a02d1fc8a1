import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { Routes } from "../caller.js";
import { json, noContent } from "../http/json.js";
import { optional, record, servedOnly } from "../http/requests.js";
import type { Services } from "../services.js";
import { describeNewThread, describeThread } from "./describe-thread.js";
import { MAX_PAGE } from "./fields.js";
import { ensureThread, threadInPath } from "./lookups.js";

const strategy = z.enum(["delete", "keep_latest"]);

const UpdateThread = z.strictObject({
  metadata: optional(record),
  ttl: z.strictObject({ ttl: z.number().nullish(), strategy: optional(strategy) }).nullish(),
});
const CreateThread = UpdateThread.extend({
  thread_id: optional(z.string().refine((id) => id !== "." && id !== "..", "cannot be part of a URL. Choose another")),
  if_exists: optional(z.enum(["raise", "do_nothing"])),
  supersteps: servedOnly(),
});
const GetThread = z.strictObject({ include: servedOnly() });
const PruneThreads = z.strictObject({ thread_ids: z.array(z.string()).max(MAX_PAGE), strategy: optional(strategy) });

/** The routes of `client.threads` that create, change and remove threads. */
export function threadRoutes(services: Services): Routes {
  const { requests } = services;
  return {
    "POST /threads": async (c, caller) => {
      const { thread_id = randomUUID(), if_exists, ...body } = await requests.body(c, CreateThread);
      if (if_exists !== "do_nothing") {
        return json(describeNewThread(await caller.scope.threads.create(thread_id, settingsOf(body))));
      }
      return json(
        await describeThread(await ensureThread(caller.scope, thread_id, settingsOf(body)), caller, services),
      );
    },

    "POST /threads/prune": async (c, { scope: { threads } }) => {
      const { thread_ids, strategy } = await requests.body(c, PruneThreads);
      // All are looked up first, so that one forbidden id leaves the others as they were.
      const found = await Promise.all([...new Set(thread_ids)].map((id) => threads.get(id)));
      const ids = found.flatMap((thread) => thread?.id ?? []);
      if (strategy === "keep_latest") await threads.prune(ids);
      else await Promise.all(ids.map((id) => threads.delete(id)));
      return json({ pruned_count: ids.length });
    },

    "GET /threads/:thread": async (c, caller) => {
      requests.query(c, GetThread);
      return json(await describeThread(await threadInPath(c, caller.scope), caller, services));
    },

    "PATCH /threads/:thread": async (c, caller) => {
      const settings = settingsOf(await requests.body(c, UpdateThread));
      const thread = await caller.scope.threads.update((await threadInPath(c, caller.scope)).id, settings);
      if (c.req.header("prefer") === "return=minimal") return noContent();
      return json(await describeThread(thread, caller, services));
    },

    "DELETE /threads/:thread": async (c, { scope }) => {
      await scope.threads.delete((await threadInPath(c, scope)).id);
      return noContent();
    },

    "POST /threads/:thread/copy": async (c, caller) => {
      const { id } = await threadInPath(c, caller.scope);
      return json(await describeThread(await caller.scope.threads.copy(id, randomUUID()), caller, services));
    },
  };
}

function settingsOf({ metadata, ttl }: z.output<typeof UpdateThread>) {
  return { metadata, ...(ttl === null ? { ttl } : ttl) };
}
