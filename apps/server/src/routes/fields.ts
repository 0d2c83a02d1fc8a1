import { z } from "zod";
import { optional, record } from "../http/requests.js";

/** The LangGraph platform's own cap on a page, and on a list of ids. */
export const MAX_PAGE = 1000;

export const paging = { limit: optional(z.int().min(1).max(MAX_PAGE)), offset: optional(z.int().min(0)) };

/** A checkpoint as the SDK names one. The `thread_id` that it carries is dropped: only the path names the thread. */
export const checkpoint = z.object({
  checkpoint_id: optional(z.string().min(1)),
  checkpoint_ns: optional(z.string()),
  checkpoint_map: optional(record),
});

export type CheckpointFields = z.output<typeof checkpoint>;

/** The fields that are given. A request may name its checkpoint in several places, of which the later win. */
export function mergeCheckpoints(...places: (CheckpointFields | undefined)[]): CheckpointFields {
  return Object.fromEntries(
    places.flatMap((fields) => Object.entries(fields ?? {})).filter(([, value]) => value !== undefined),
  );
}
