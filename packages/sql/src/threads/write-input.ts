import { randomUUID } from "node:crypto";
import { LIMITS, type NewCheckpoint, type NewWrites, type RunOptions, type ValueTypes } from "@threadkeep/core";
import {
  capture,
  checkName,
  checkRecord,
  checkText,
  checkTtl,
  invalidInput,
  type Tree,
} from "@threadkeep/core/internal";
import type { WriterSettings } from "./commit-plan.js";
import type { CheckpointEntry, TaskWrites } from "./entry.js";
import type { ThreadMemory } from "./memory.js";

export function checkNamespace(namespace: unknown): string {
  return checkText(namespace ?? "", "A checkpoint namespace");
}

/** An id that may be left out. */
export function checkOptionalId(id: unknown, what = "A checkpoint id"): string | undefined {
  return id === undefined ? undefined : checkName(id, what);
}

export function captureSettings({ ttl, metadata }: RunOptions): WriterSettings {
  const isEmpty = metadata === undefined || Object.keys(checkRecord(metadata, "metadata")).length === 0;
  return {
    ttl: checkTtl(ttl),
    metadata: isEmpty ? null : capture(metadata, { name: "metadata", maxSize: LIMITS.metadataSize }),
  };
}

/** Checks a checkpoint and copies its values, reusing what has not changed since the namespace's last one. */
export function captureCheckpoint(
  input: NewCheckpoint,
  defaults: { parentId: string | undefined; runMetadata: Tree },
  memory: ThreadMemory,
  types: ValueTypes | undefined,
): CheckpointEntry {
  const { origin, replayed = [], parentId = defaults.parentId } = input;
  const namespace = checkNamespace(input.namespace);
  if (!Array.isArray(replayed)) throw invalidInput("replayed must be an array of channel names.");
  const similar = memory.lastValues(namespace);
  const meter = { size: 0 };
  const values = new Map<string, Tree>();
  for (const [channel, value] of Object.entries(checkRecord(input.values, "values"))) {
    const name = `values.${checkText(channel, "A channel name")}`;
    const previous = similar?.get(channel);
    values.set(channel, capture(value, { name, types, previous, similar, meter, maxSize: LIMITS.channelSize }));
  }
  const entry: CheckpointEntry = {
    namespace,
    id: checkOptionalId(input.id) ?? randomUUID(),
    parentId: checkOptionalId(parentId ?? undefined, "parentId") ?? null,
    size: meter.size,
    replayed: replayed.map((channel) => checkText(channel, "A channel name")),
    origin: origin ? [checkName(origin.rootId, "origin.rootId"), Boolean(origin.lasting)] : null,
    metadata: capture(checkRecord(input.metadata ?? {}, "metadata"), { name: "metadata", types }),
    runMetadata: defaults.runMetadata,
    extra: capture(input.extra, { name: "extra", types }),
    values,
  };
  memory.setLastValues(namespace, { values, size: meter.size });
  return entry;
}

/** Checks a task's writes and copies their values. */
export function captureWrites(input: NewWrites, memory: ThreadMemory, types: ValueTypes | undefined): TaskWrites {
  if (!Array.isArray(input.writes)) throw invalidInput("writes must be an array.");
  const similar = memory.lastValues(checkNamespace(input.namespace));
  return {
    checkpointId: checkName(input.checkpointId, "A checkpoint id"),
    taskId: checkName(input.taskId, "A task id"),
    taskPath: checkText(input.taskPath ?? "", "A task path"),
    replace: input.replace === true,
    writes: Array.from(input.writes, (write: NewWrites["writes"][number], position) => {
      checkRecord(write, "A write");
      const { channel, value, index = position } = write;
      if (!Number.isSafeInteger(index)) throw invalidInput("A write's index must be a whole number.");
      const name = `writes.${checkText(channel, "A channel name")}`;
      const previous = similar?.get(channel);
      return { index, channel, value: capture(value, { name, types, previous, similar, maxSize: LIMITS.channelSize }) };
    }),
  };
}
