import type { PendingWrite } from "@threadkeep/core";
import type { Decoder } from "./decoder.js";
import { asCheckpoint, inCheckpoint, type SourceCheckpoint, TASKS, withSends } from "./official-source.js";
import { groupsBySize, type PostgresTables } from "./postgres-tables.js";

interface CheckpointRow {
  namespace: string;
  id: string;
  parentId: string | null;
  checkpoint: unknown;
  metadata: unknown;
  /** The channel, version and size of each value. */
  blobs: [string, string, number][];
  writeBytes: number;
}

interface Stored {
  namespace: string;
  channel: string;
  type: string | null;
  blob: Buffer | null;
}

type WriteRow = Stored & Omit<PendingWrite, "value"> & { id: string };

const keyOf = (...names: string[]) => JSON.stringify(names);

/** A thread's checkpoints. Their sizes come first, so that their content is fetched in few and bounded queries. */
export async function* readCheckpoints(
  tables: PostgresTables,
  threadId: string,
  decoder: Decoder,
  fromId: string,
): AsyncGenerator<SourceCheckpoint> {
  const sizeOf = ({ blobs, writeBytes }: CheckpointRow) => blobs.reduce((sum, [, , size]) => sum + size, writeBytes);
  /** The values of the checkpoint before, most of which the next one shares. */
  let values = new Map<string, unknown>();

  for (const group of groupsBySize(await selectCheckpoints(tables, threadId, fromId), sizeOf)) {
    const blobs = await selectBlobs(tables, threadId, group);
    const writes = await selectWrites(tables, threadId, group);

    const decodeWrites = async (rows: readonly WriteRow[] = []) => {
      const decoded: PendingWrite[] = [];
      for (const { taskId, taskPath, index, channel, type, blob } of rows) {
        decoded.push({ taskId, taskPath, index, channel, value: await decoder.decode(type, blob) });
      }
      return decoded;
    };

    const decodeRow = async (row: CheckpointRow): Promise<SourceCheckpoint> => {
      const { namespace, id, parentId } = row;
      const before = values;
      const channels: [string, unknown][] = [];
      values = new Map();
      for (const [channel, version] of row.blobs) {
        const key = keyOf(namespace, channel, version);
        const { type, blob } = blobs.get(key) as Stored;
        values.set(key, before.has(key) ? before.get(key) : await decoder.decode(type, blob));
        channels.push([channel, values.get(key)]);
      }
      let checkpoint = { ...asCheckpoint(row.checkpoint), channel_values: Object.fromEntries(channels) };
      if (checkpoint.v < 4 && parentId !== null) {
        const [written = []] = (await selectWrites(tables, threadId, [{ namespace, id: parentId }])).values();
        const sends = (await decodeWrites(written.filter(({ channel }) => channel === TASKS))).map(
          ({ value }) => value,
        );
        if (sends.length > 0) checkpoint = withSends(checkpoint, sends);
      }
      const metadata = (await decoder.revive(row.metadata)) as Record<string, unknown>;
      return {
        namespace,
        id,
        parentId,
        checkpoint,
        metadata,
        writes: await decodeWrites(writes.get(keyOf(namespace, id))),
      };
    };

    for (const row of group) {
      yield await decodeRow(row).catch((error) => {
        throw inCheckpoint(row.id, error);
      });
    }
  }
}

function selectCheckpoints(tables: PostgresTables, threadId: string, fromId: string): Promise<CheckpointRow[]> {
  return tables.rows(
    `select checkpoint_ns as namespace, checkpoint_id as id, nullif(parent_checkpoint_id, '') as "parentId",
       checkpoint, metadata, (
         select coalesce(json_agg(json_build_array(b.channel, b.version, coalesce(octet_length(b.blob), 0))), '[]')
         from jsonb_each_text(c.checkpoint -> 'channel_versions') as v
         join ${tables.schema}.checkpoint_blobs b
           on b.thread_id = c.thread_id and b.checkpoint_ns = c.checkpoint_ns and b.channel = v.key and b.version = v.value
         where b.type <> 'empty'
       ) as blobs, (
         select coalesce(sum(octet_length(w.blob)), 0)::float8 from ${tables.schema}.checkpoint_writes w
         where w.thread_id = c.thread_id and w.checkpoint_ns = c.checkpoint_ns and w.checkpoint_id = c.checkpoint_id
       ) as "writeBytes"
     from ${tables.schema}.checkpoints c where thread_id = $1 and checkpoint_id >= $2
     order by checkpoint_id, checkpoint_ns`,
    [threadId, fromId],
  );
}

async function selectBlobs(
  tables: PostgresTables,
  threadId: string,
  group: readonly CheckpointRow[],
): Promise<Map<string, Stored>> {
  const wanted = group.flatMap(({ namespace, blobs }) =>
    blobs.map(([channel, version]) => [namespace, channel, version]),
  );
  const rows = await tables.rows<Stored & { version: string }>(
    `select checkpoint_ns as namespace, channel, version, type, blob from ${tables.schema}.checkpoint_blobs
     where thread_id = $1 and (checkpoint_ns, channel, version) in (select * from unnest($2::text[], $3::text[], $4::text[]))`,
    [threadId, ...[0, 1, 2].map((column) => wanted.map((names) => names[column]))],
  );
  return new Map(rows.map((row) => [keyOf(row.namespace, row.channel, row.version), row]));
}

/** The writes of each checkpoint, in PostgresSaver's order: by code point, whatever the database's collation. */
async function selectWrites(
  tables: PostgresTables,
  threadId: string,
  group: readonly { namespace: string; id: string }[],
): Promise<Map<string, WriteRow[]>> {
  const taskPath = tables.has("checkpoint_writes", "task_path") ? "task_path" : "''::text";
  const rows = await tables.rows<WriteRow>(
    `select checkpoint_ns as namespace, checkpoint_id as id, task_id as "taskId", ${taskPath} as "taskPath",
       idx as index, channel, type, blob
     from ${tables.schema}.checkpoint_writes
     where thread_id = $1 and (checkpoint_ns, checkpoint_id) in (select * from unnest($2::text[], $3::text[]))
     order by convert_to(${taskPath}, 'UTF8'), convert_to(task_id, 'UTF8'), idx`,
    [threadId, group.map(({ namespace }) => namespace), group.map(({ id }) => id)],
  );
  const byCheckpoint = new Map<string, WriteRow[]>();
  for (const row of rows) {
    const key = keyOf(row.namespace, row.id);
    if (!byCheckpoint.get(key)?.push(row)) byCheckpoint.set(key, [row]);
  }
  return byCheckpoint;
}
