import assert from "node:assert/strict";
import { on, type Scenario, timings } from "../harness/scenario.js";
import { chatGraph, MESSAGES_PER_TURN, question, thread } from "../workloads/chat.js";
import { openKeep, openSaver, WITH_PEER } from "../workloads/contenders.js";
import { plainChat, plainMessages, type State } from "../workloads/plain-chat.js";
import { range, repeat, timeEach } from "../workloads/repeat.js";
import { fillThreads, ownerName } from "../workloads/thread-sets.js";

const longThread: Scenario = {
  name: "plain-thread",
  group: "threads",
  entrants: on("threadkeep"),
  figures: timings({
    chat: "Plain API: a 100-turn chat of 400 checkpoints",
    load: "Plain API: its cold load",
    history: "Plain API: its whole history",
    copy: "`threads.copy` of it",
    prune: "`threads.prune` of it",
    remove: "`threads.delete` of it",
  }),
  async run(trial) {
    const messages = plainMessages(trial.size(100, 3));
    const place = await trial.fresh();
    await using writer = await openKeep(place);
    const chat = await trial.time(() => plainChat(writer, "long", messages));
    await using keep = await openKeep(place);
    const stateOf = async (threadId: string) => (await keep.checkpointer.get<State>({ threadId }))?.values.messages;
    let loaded: unknown;
    const load = await trial.time(async () => (loaded = await stateOf("long")));
    const lengths: number[] = [];
    const history = await trial.time(async () => {
      for await (const { values } of keep.checkpointer.list<State>({ threadId: "long" }))
        lengths.push(values.messages.length);
    });
    const copy = await trial.time(() => keep.threads.copy("long", "copy"));
    const prune = await trial.time(async () => assert.equal(await keep.threads.prune(["copy"]), messages.length - 1));
    const remove = await trial.time(() => keep.threads.delete("long"));
    assert.deepEqual(
      lengths.reverse(),
      range(messages.length).map((index) => index + 1),
    );
    assert.deepEqual([loaded, await stateOf("copy"), await stateOf("long")], [messages, messages, undefined]);
    return { chat, load, history, copy, prune, remove };
  },
};

const OWNERS = 10;

const manyThreads: Scenario = {
  name: "plain-upkeep",
  group: "threads",
  entrants: on("threadkeep"),
  figures: timings({
    create: "`threads.create`",
    update: "`threads.update`",
    scoped: "`scope`, and a `checkpointer.get` through it",
    search: "`threads.list` by metadata, 20 of 2,000 threads",
    count: "`threads.count` by owner, 200 of 2,000 threads",
    stats: "`stats` of 2,000 threads",
    applyTtl: "`applyTtl` to 2,000 threads",
    erase: "`erase` of an owner's 200 threads",
  }),
  async run(trial) {
    const [threads, calls] = [trial.smoke ? 100 : 2000, trial.size(50, 2)];
    const place = await trial.fresh();
    await using keep = await openKeep(place);
    await using expiring = await openKeep(place, {
      config: { checkpointer: { ttl: { default_ttl: 60 } } },
      sweeper: false,
    });
    await fillThreads(keep, threads, OWNERS);
    const counted = async (count: Promise<number>, expected: number) => assert.equal(await count, expected);
    const owner = ownerName(0);
    return {
      scoped: await timeEach(trial, calls, async (index) => {
        const { checkpointer } = keep.scope({ owner: ownerName(index % OWNERS) });
        assert.ok((await checkpointer.get({ threadId: `seeded-${index}` }))?.values.note);
      }),
      search: await timeEach(trial, 3, (index) =>
        counted(
          keep.threads.list({ metadata: { team: `team-${index}` } }).then(({ length }) => length),
          threads / 100,
        ),
      ),
      count: await timeEach(trial, calls, () => counted(keep.threads.count({ owner }), threads / OWNERS)),
      stats: await timeEach(trial, 3, () =>
        counted(
          keep.stats().then((stats) => stats.threads),
          threads,
        ),
      ),
      applyTtl: await trial.time(() =>
        counted(
          expiring.applyTtl().then((counts) => counts.threads),
          threads,
        ),
      ),
      erase: await trial.time(() =>
        counted(
          keep.erase({ owner }).then((counts) => counts.threads),
          threads / OWNERS,
        ),
      ),
      create: await timeEach(trial, calls, (index) => keep.threads.create(index)),
      update: await timeEach(trial, calls, async (index) =>
        assert.deepEqual((await keep.threads.update(index, { metadata: { index } })).metadata, { index }),
      ),
    };
  },
};

const savedThread: Scenario = {
  name: "time-travel",
  group: "threads",
  entrants: [...on("threadkeep"), ...on("official", WITH_PEER)],
  figures: timings(
    {
      page: "The newest 10 checkpoints of a 30-turn chat",
      fork: "A fork of it by `updateState`",
      remove: "`deleteThread` of it",
    },
    { sqlite: 1, postgres: 2 },
  ),
  async run(trial) {
    const [turns, calls] = [trial.size(30, 3), trial.size(10, 1)];
    await using saver = await openSaver(trial.contender, await trial.fresh(), { synced: true });
    const graph = chatGraph(saver.checkpointer);
    await repeat(turns, (turn) => graph.invoke(question(turn), thread()));
    const { config } = await graph.getState(thread());
    const page = await timeEach(trial, calls, async () => {
      let read = 0;
      for await (const _ of graph.getStateHistory(thread(), { limit: 10 })) read++;
      assert.equal(read, 10);
    });
    const fork = await timeEach(trial, calls, (index) => graph.updateState(config, question(turns + index), "agent"));
    assert.equal((await graph.getState(thread())).values.messages.length, turns * MESSAGES_PER_TURN + 1);
    const remove = await trial.time(() => saver.checkpointer.deleteThread(thread().configurable.thread_id));
    assert.equal(await saver.checkpointer.getTuple(thread()), undefined);
    return { page, fork, remove };
  },
};

export const THREAD_UPKEEP = [savedThread, longThread, manyThreads];
