import { type Keep, type Run, type Scope, ThreadkeepError } from "@threadkeep/core";
import type { Action, Caller, Outcome, Step, View } from "./model.js";

interface State {
  list: string[];
}

/** Makes the model's calls on real instances. */
export interface System {
  readonly instances: number;
  perform(action: Action): Promise<Outcome>;
  /** Everything that one instance reads. */
  view(instance: number): Promise<View>;
}

/** A system whose instances are in this process. */
export class LocalSystem implements System {
  readonly #instances: readonly Keep[];
  readonly #advance: (minutes: number) => void;
  readonly #runs = new Map<number, { run: Run; checkpointId: string }>();

  constructor(instances: readonly Keep[], advance: (minutes: number) => void) {
    this.#instances = instances;
    this.#advance = advance;
  }

  get instances(): number {
    return this.#instances.length;
  }

  async perform(action: Action): Promise<Outcome> {
    try {
      return await this.#call(action);
    } catch (error) {
      if (error instanceof ThreadkeepError) return error.code;
      throw error;
    }
  }

  async view(instance: number): Promise<View> {
    const { threads, checkpointer, store } = this.#keep({ instance, owner: null });
    const view: View = { threads: {}, counters: {} };
    for (const { id, owner, expiresAt } of await threads.list()) {
      const steps: Step[] = [];
      for await (const { values, writes, ...step } of checkpointer.list<State>({ threadId: id })) {
        steps.push({
          id: step.id,
          parentId: step.parentId,
          list: values.list,
          writes: writes.map(({ taskId }) => taskId),
        });
      }
      view.threads[id] = { owner, expires: expiresAt !== null, steps };
    }
    for (const { namespace, value } of await store.search<{ count: number }>([], { refreshTtl: false })) {
      view.counters[String(namespace)] = value.count;
    }
    return view;
  }

  #keep({ instance }: Caller): Keep {
    return this.#instances[instance] as Keep;
  }

  #scope(by: Caller): Scope {
    return by.owner === null ? this.#keep(by) : this.#keep(by).scope({ owner: by.owner, namespace: [by.owner] });
  }

  async #call(action: Action): Promise<Outcome> {
    switch (action.type) {
      case "start": {
        this.#runs.delete(action.run);
        const run = this.#scope(action.by).checkpointer.run(action.thread, action.ttl ? { ttl: action.ttl } : {});
        const read = await run.get<State>(action.from ? { checkpointId: action.from } : {});
        if (read || !action.from) this.#runs.set(action.run, { run, checkpointId: read?.id ?? "" });
        return read?.values.list ?? null;
      }
      case "put":
      case "write": {
        const slot = this.#runs.get(action.run);
        if (!slot) return null;
        const { run, checkpointId } = slot;
        if (action.type === "put") slot.checkpointId = await run.put({ id: action.id, values: { list: action.list } });
        else await run.putWrites({ checkpointId, taskId: action.id, writes: [{ channel: "list", value: action.id }] });
        break;
      }
      case "update":
        await this.#scope(action.by).threads.update(action.thread, { ttl: action.ttl, strategy: action.strategy });
        break;
      case "prune":
        return this.#scope(action.by).threads.prune([action.thread], { keep: action.keep });
      case "copy":
        await this.#scope(action.by).threads.copy(action.thread, action.to);
        break;
      case "delete":
        await this.#scope(action.by).threads.delete(action.thread);
        break;
      case "count": {
        const add = (value?: { count: number }) => ({ count: (value?.count ?? 0) + 1 });
        return (await this.#scope(action.by).store.update([action.owner], "counter", add, { ttl: action.ttl })).count;
      }
      case "erase":
        await this.#keep(action.by).erase({ owner: action.owner, namespace: [action.owner] });
        break;
      case "sweep":
        await this.#keep(action.by).sweep();
        break;
      case "advance":
        this.#advance(action.minutes);
    }
    return "ok";
  }
}
