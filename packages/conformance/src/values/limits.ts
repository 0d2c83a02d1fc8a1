import { LIMITS } from "@threadkeep/core";
import { expect } from "vitest";
import { expectError, range } from "../harness/assertions.js";
import { threadIds } from "../harness/conversation.js";
import type { Section } from "../harness/fixture.js";
import { noise } from "../harness/random.js";
import { LARGE_PLACES, PLACES } from "./places.js";

const MIB = 1024 * 1024;

function nested(levels: number): unknown {
  return range(levels).reduce<unknown>((inner, level) => (level % 2 ? [inner] : { inner }), "core");
}

export const limitTests: Section = (test) => {
  // Compared without `expect(a).toBe(b)`, whose report of a difference would be as large as the values.
  for (const name of ["a channel", "an item"]) {
    test(`${name} holds 64 MiB`, async ({ open }) => {
      const value = noise(name, 64 * MIB);
      await LARGE_PLACES[name]?.write(await open(), value);
      expect((await LARGE_PLACES[name]?.read(await open())) === value).toBe(true);
    });
  }

  for (const [where, place] of Object.entries(LARGE_PLACES)) {
    test(`${where} holds megabytes of bytes, and of text that grows when escaped or encoded`, async ({ open }) => {
      // The odd length puts the middle of a surrogate pair on any boundary at which text may be cut.
      const text = "🧵한\0'\\\ud800".repeat(MIB / 4);
      const bytes = Buffer.from(noise(1, 4 * MIB), "base64url");
      await place.write(await open(), { text, bytes });
      const read = (await place.read(await open())) as { text: string; bytes: Buffer };
      expect([read.text === text, bytes.equals(read.bytes)]).toEqual([true, true]);
    });

    test(`${where} holds 100,000 small elements`, async ({ open }) => {
      const value = range(100_000).map((n) => (n % 2 ? n : { n }));
      await place.write(await open(), value);
      expect(JSON.stringify(await place.read(await open())) === JSON.stringify(value)).toBe(true);
    });
  }

  for (const [where, place] of Object.entries(PLACES)) {
    test(`${where} holds 1,000 levels of nesting, and refuses what is past a limit`, async ({ open }) => {
      const [writer, reader] = [await open(), await open()];
      await place.write(writer, nested(1000));
      const tooLarge = [nested(100_000), "x".repeat(LIMITS.valueSize + 1), new Array(LIMITS.elements + 1)];
      for (const value of tooLarge) await expectError(() => place.write(writer, value), "too_large");
      expect(JSON.stringify(await place.read(reader))).toBe(JSON.stringify(nested(1000)));
    });
  }

  test("a channel holds 1,000 levels that are each wide", async ({ open }) => {
    const siblings = (level: number) => range(300).map((n) => `${level} ${n} `.padEnd(45, "x"));
    const value = range(1000).reduce<unknown>((inner, level) => siblings(level).toSpliced(150, 0, inner as never), "");
    await PLACES["a channel"]?.write(await open(), value);
    expect(JSON.stringify(await PLACES["a channel"]?.read(await open())) === JSON.stringify(value)).toBe(true);
  });

  test("names at the limit work, and longer ones are too_large", async ({ open }) => {
    const keep = await open();
    const longest = "한".repeat(LIMITS.nameLength);
    const at = { threadId: longest, namespace: longest, id: longest };
    await keep.scope({ owner: longest }).checkpointer.put({ ...at, values: {} });
    await keep.store.put([longest], longest, {});
    expect(await keep.checkpointer.get({ threadId: longest, namespace: longest })).toMatchObject(at);
    expect(await keep.threads.list({ owner: longest })).toMatchObject([{ id: longest, owner: longest }]);
    expect(await keep.store.get([longest], longest)).toMatchObject({ key: longest });
    const long = `${longest}x`;
    for (const field of Object.keys(at)) {
      await expectError(() => keep.checkpointer.put({ threadId: "t", values: {}, [field]: long }), "too_large");
    }
    await expectError(() => keep.scope({ owner: long }), "too_large");
    await expectError(() => keep.store.put(["a"], long, {}), "too_large");
    await expectError(() => keep.store.put([long], "key", {}), "too_large");
    expect(await threadIds(keep)).toHaveLength(1);
  });

  test("a thread's metadata cannot grow past its limit", async ({ open }) => {
    const { threads } = await open();
    const part = noise(1, Math.floor(LIMITS.metadataSize * 0.6));
    await threads.create("t", { metadata: { first: part } });
    await expectError(threads.update("t", { metadata: { second: part } }), "too_large");
    expect(Object.keys((await threads.get("t"))?.metadata ?? {})).toEqual(["first"]);
  });
};
