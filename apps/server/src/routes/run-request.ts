import { z } from "zod";
import { optional, record, servedOnly } from "../http/requests.js";
import { checkpoint } from "./fields.js";

/** With these a client could pose as another user, steer LangGraph's internals or have its run sent to LangSmith. */
const RESERVED_KEY = /^(__|langgraph_auth_|langsmith_)/;

const streamMode = z.enum([
  "values",
  "updates",
  "messages",
  "messages-tuple",
  "custom",
  "events",
  "debug",
  "tasks",
  "checkpoints",
  "tools",
  "lifecycle",
]);
const nodes = optional(z.union([z.literal("*"), z.array(z.string())], 'must be "*" or a list of nodes'));
const target = z.union([z.string(), z.object({ node: z.string(), input: z.unknown().optional() })]);

const configurable = z.looseObject(checkpoint.shape).superRefine((fields, context) => {
  const key = Object.keys(fields).find((key) => RESERVED_KEY.test(key));
  if (key) context.addIssue({ code: "custom", path: [key], message: "is the server's to set. Leave it out" });
});

/** The body of `runs.stream` and `runs.wait`. */
export const RunRequest = z.strictObject({
  assistant_id: z.string(),
  input: z.unknown().optional(),
  command: optional(
    z.strictObject({
      resume: z.unknown().optional(),
      update: optional(z.union([record, z.array(z.tuple([z.string(), z.unknown()]))])),
      goto: optional(z.union([target, z.array(target)])),
    }),
  ),
  config: optional(
    z.strictObject({
      tags: optional(z.array(z.string())),
      recursion_limit: optional(z.int().min(1)),
      configurable: optional(configurable),
    }),
  ),
  context: z.unknown().optional(),
  metadata: optional(record),
  checkpoint: optional(checkpoint),
  checkpoint_id: checkpoint.shape.checkpoint_id,
  interrupt_before: nodes,
  interrupt_after: nodes,
  stream_mode: optional(z.preprocess((modes) => [modes].flat(), z.array(streamMode))),
  stream_subgraphs: optional(z.boolean()),
  durability: optional(z.enum(["sync", "async", "exit"])),
  checkpoint_during: optional(z.boolean()),
  strict_resume: optional(z.boolean()),
  if_not_exists: optional(z.enum(["reject", "create"])),
  on_disconnect: optional(z.enum(["cancel", "continue"])),
  on_completion: optional(z.enum(["delete", "keep"])),
  multitask_strategy: servedOnly("reject"),
  stream_resumable: servedOnly(false),
  after_seconds: servedOnly(0),
  webhook: servedOnly(),
  feedback_keys: servedOnly(),
  langsmith_tracer: servedOnly(),
});

export type RunRequest = z.output<typeof RunRequest>;
