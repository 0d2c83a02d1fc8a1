import { crc32 } from "node:zlib";
import { type ExportRecord, type Keep, type Problem, ThreadkeepError } from "@threadkeep/core";
import fc from "fast-check";
import { expect } from "vitest";
import { collect, expectError, range } from "../harness/assertions.js";
import type { Section } from "../harness/fixture.js";
import { clear, contentsOf, exported, fillSample, message, SAMPLE_OPTIONS } from "./sample.js";

type Content = ExportRecord & { type: "piece" | "entry" };

/** A record with another body, and the checksum that makes it look intact. */
function resealed(record: Content, body: unknown): Content {
  const text = JSON.stringify(body);
  const seed = record.type === "piece" ? record.id : record.seq ^ (record.part << 8);
  return { ...record, body: text, checksum: crc32(text, seed >>> 0) | 0 };
}

/** A copy of JSON with one of its parts, chosen by `path`, replaced. */
function changed(json: unknown, [step, ...rest]: number[], replacement: unknown): unknown {
  const keys = typeof json === "object" && json !== null ? Object.keys(json) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const copy = (Array.isArray(json) ? [...json] : { ...(json as object) }) as Record<string, unknown>;
  const key = keys[step % keys.length] as string;
  copy[key] = changed(copy[key], rest, replacement);
  return copy;
}

/** An export whose one thread has these pieces, the first of which is its state. */
async function withPieces(keep: Keep, pieces: unknown[]): Promise<ExportRecord[]> {
  await keep.checkpointer.put({ threadId: "t", values: { text: "x".repeat(200) } });
  const records = await exported(keep.export());
  await clear(keep);
  return records.map((record) => (record.type === "piece" ? resealed(record, pieces) : record));
}

export const badExports: Section = (test) => {
  test("an export that is cut anywhere is noticed, and leaves only whole threads", async ({ open }) => {
    const keep = await open(SAMPLE_OPTIONS);
    await fillSample(keep, 2);
    const before = await contentsOf(keep);
    const records = await exported(keep.export());
    await clear(keep);
    await expectError(keep.restore([]), "invalid_input");
    for (const length of range(records.length).slice(1)) {
      await expectError(keep.restore(records.slice(0, length)), "corrupt");
      expect((await keep.check()).problems).toEqual([]);
    }
    await keep.restore(records);
    expect(await contentsOf(keep)).toEqual(before);
  });

  test("any one missing record is noticed", async ({ open }) => {
    const keep = await open(SAMPLE_OPTIONS);
    await fillSample(keep, 2);
    const records = await exported(keep.export());
    for (const at of range(records.length)) {
      await expectError(keep.restore(records.toSpliced(at, 1)), at === 0 ? "invalid_input" : "corrupt");
    }
    await expectError(keep.restore([{ type: "start", format: 2 }]), "schema_mismatch");
    for (const input of [null, "text", {}, [null]]) await expectError(keep.restore(input as never), "invalid_input");
  });

  test("what is damaged is left out and named, and the rest restored", async ({ open }) => {
    const keep = await open(SAMPLE_OPTIONS);
    await fillSample(keep, 2);
    const records = (await exported(keep.export())).map((record) => {
      if (record.type === "item" && record.key === "odd") return { ...record, value: "[99]" };
      return record.type === "entry" ? { ...record, body: record.body.replace("fork", "pork") } : record;
    });
    await clear(keep);
    const problems: Problem[] = [];
    const result = await keep.restore(records, { onDamaged: (problem) => problems.push(problem) });
    expect(result).toMatchObject({ threads: 2, items: 1 });
    expect(problems).toMatchObject([{ threadId: "chat" }, { namespace: ["users", "bob"], key: "odd" }]);
    expect(await keep.threads.get("chat")).toBeNull();
    expect((await expectError(keep.restore(records), "corrupt")).message).toContain('"chat"');
  });

  test("pieces that are misplaced, refer to themselves, or stand for terabytes, are refused", async ({ open }) => {
    const keep = await open();
    const doubling = (tag: number, last: unknown) => [...range(60).map((n) => [tag, [-1, n + 1], [-1, n + 1]]), last];
    expect(await keep.restore(await withPieces(keep, [[1, [-1, 1], [-1, 1]], "fine"]))).toMatchObject({ threads: 1 });
    expect((await keep.checkpointer.get({ threadId: "t" }))?.values).toEqual({ text: ["fine", "fine"] });
    await clear(keep);
    for (const pieces of [
      [[1, [-1, 0]]],
      [[-1, 0]],
      [[1, [-1]], "a pack that is not one string"],
      [[1, [90, "a chunk that is no piece"]]],
      doubling(1, 0),
      doubling(91, "x"),
      [[1, [-1, 1]], ...doubling(90, [90])],
    ]) {
      await expectError(keep.restore(await withPieces(keep, pieces)), "corrupt");
    }
  });

  test("a changed export is refused, or restores as something that can be read, written and trimmed", async ({
    open,
  }) => {
    const keep = await open(SAMPLE_OPTIONS);
    await fillSample(keep, 6);
    const records = await exported(keep.export());
    const replacement = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -3, max: 15 }),
      fc.array(fc.integer({ min: -3, max: 15 }), { maxLength: 3 }),
      fc.constantFrom("__proto__", "\0", "\ud800", 2 ** 53, 90, 91, [90, 1], [0, "__proto__", [0, "polluted", 1]]),
    );
    const outcomes = { refused: 0, restored: 0 };
    const property = fc.asyncProperty(
      fc.nat(records.length - 1).map((at) => (at * 7) % records.length),
      fc.array(fc.nat(99), { minLength: 1, maxLength: 5, size: "max" }),
      replacement,
      fc.boolean(),
      async (at, path, part, inBody) => {
        const record = records[at] as ExportRecord;
        const edited =
          inBody && "body" in record
            ? resealed(record, changed(JSON.parse(record.body), path, part))
            : changed(record, path, part);
        await clear(keep);
        const failure = await keep.restore(records.with(at, edited as ExportRecord)).then(
          () => undefined,
          (error) => error,
        );
        outcomes[failure ? "refused" : "restored"]++;
        if (failure) {
          expect(failure).toBeInstanceOf(ThreadkeepError);
          expect(["invalid_input", "corrupt", "schema_mismatch", "too_large"]).toContain(failure.code);
          return;
        }
        await keep.store.reindex();
        await keep.store.search([], { query: "cat" });
        for (const { id: threadId } of await keep.threads.list()) {
          await collect(keep.checkpointer.list({ threadId, filter: { any: { $exists: false } } }));
          await keep.checkpointer.put({ threadId, values: { messages: [message(0)] } });
          await keep.threads.prune([threadId], { keep: 2 });
        }
        expect((await keep.check()).problems).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 100, endOnFailure: true });
    expect(Math.min(outcomes.refused, outcomes.restored)).toBeGreaterThan(5);
    expect({}).not.toHaveProperty("polluted");
  });
};
