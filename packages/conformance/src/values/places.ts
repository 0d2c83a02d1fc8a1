import type { Keep } from "@threadkeep/core";

/** Somewhere that users put values. */
export interface Place {
  write(keep: Keep, value: unknown): Promise<unknown>;
  read(keep: Keep): Promise<unknown>;
}

const ref = { threadId: "writes", checkpointId: "c" };

/** The places that take values of any size. */
export const LARGE_PLACES: Record<string, Place> = {
  "a channel": {
    write: (keep, value) => keep.checkpointer.put({ threadId: "values", values: { value } }),
    read: async (keep) => (await keep.checkpointer.get({ threadId: "values" }))?.values.value,
  },
  "a pending write": {
    async write(keep, value) {
      await keep.checkpointer.putWrites({ ...ref, taskId: "x", replace: true, writes: [{ channel: "value", value }] });
      await keep.checkpointer.put({ threadId: ref.threadId, id: ref.checkpointId, values: {} });
    },
    read: async (keep) => (await keep.checkpointer.get(ref))?.writes[0]?.value,
  },
  "an item": {
    write: (keep, value) => keep.store.put(["values"], "key", { value }),
    read: async (keep) => (await keep.store.get(["values"], "key"))?.value.value,
  },
};

/** Every place. */
export const PLACES: Record<string, Place> = {
  ...LARGE_PLACES,
  "checkpoint metadata": {
    write: (keep, value) => keep.checkpointer.put({ threadId: "metadata", values: {}, metadata: { value } }),
    read: async (keep) => (await keep.checkpointer.get({ threadId: "metadata" }))?.metadata.value,
  },
  "thread metadata": {
    write: (keep, value) => keep.checkpointer.put({ threadId: "thread", values: {} }, { metadata: { value } }),
    read: async (keep) => (await keep.threads.get("thread"))?.metadata.value,
  },
};
