import { type Keep, type Scope, type Share, ThreadkeepError } from "@threadkeep/core";
import type { Context } from "hono";
import { HttpError } from "./http/errors.js";
import type { Authenticate } from "./options.js";

/** Who is asking. Routes are given this and never the keep, so they cannot reach past it. */
export interface Caller {
  readonly scope: Scope;
  /** Left out on a server without authentication. */
  readonly share?: Share;
}

/** Answers one request. */
export type Handler = (c: Context, caller: Caller) => Promise<Response>;

/** Handlers by method and path. */
export type Routes = Record<`${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`, Handler>;

/** The caller that `authenticate` finds in a request. */
export async function identify(keep: Keep, authenticate: Authenticate, request: Request): Promise<Caller> {
  let share: Awaited<ReturnType<Authenticate>>;
  try {
    share = await authenticate(request);
  } catch (cause) {
    // The HTTPException classes of Hono and of the SDK both carry a status.
    const status = (cause as { status?: unknown } | null | undefined)?.status;
    if (status === 403) throw new HttpError("forbidden", "This login may not use the server.");
    if (status !== 401) throw new Error(`The authenticate function threw ${cause}`, { cause });
  }
  if (!share) throw new HttpError("unauthenticated", "The request has no valid login.");
  try {
    return { scope: keep.scope(share), share };
  } catch (cause) {
    if (cause instanceof ThreadkeepError && cause.code === "closed") throw cause;
    throw new Error("The authenticate function must return { owner, namespace } or null.", { cause });
  }
}
