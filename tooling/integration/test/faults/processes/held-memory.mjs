// Does much work of one kind, and reports the memory that it holds at its fullest.
import { open, parameters, tell } from "./parent.mjs";

const range = (count) => Array.from({ length: count }, (_, index) => index);

function held() {
  // Buffers are freed one collection after their objects.
  for (const _ of range(3)) gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const JOBS = {
  async erases() {
    const keep = await open();
    const before = held();
    const calls = range(500).flatMap((n) => [keep.threads.delete(`thread ${n}`), keep.erase({ owner: `user ${n}` })]);
    const grown = held() - before;
    await Promise.all(calls);
    return grown;
  },

  /** 33 MB of vectors, with room for 4 MB. */
  async vectors() {
    const dims = 4096;
    const embed = async (texts) => texts.map(() => Array(dims).fill(1));
    const keep = await open({ embed, config: { store: { index: { dims } } }, cacheBytes: 8e6 });
    const users = range(50).map((user) => ["users", String(user)]);
    for (const namespace of users) {
      await keep.store.batch(range(40).map((n) => ({ type: "put", namespace, key: String(n), value: { n } })));
    }
    const before = held();
    for (const prefix of [...users, ["users"]]) await keep.store.search(prefix, { query: "anything" });
    return held() - before;
  },
};

tell("done", { bytes: await JOBS[parameters.job]() });
