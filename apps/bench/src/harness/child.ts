import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { inspect } from "node:util";

type Methods = Record<string, (...parameters: never[]) => unknown>;
type Request = { method: string; parameters: never[] };
type Reply = { value?: unknown; error?: string };

/** A process that answers one call at a time, through {@link answer}. */
export class Child<Api extends Methods> implements AsyncDisposable {
  readonly #process: ChildProcess;
  readonly #exit: Promise<unknown[]>;

  constructor(module: URL) {
    // Tracing would time LangSmith's uploads along with the saver.
    const env = { ...process.env, LANGSMITH_TRACING: "false", LANGCHAIN_TRACING_V2: "false" };
    this.#process = fork(module, { env, execArgv: ["--max-old-space-size=8192"] });
    this.#exit = once(this.#process, "exit");
  }

  async call<Name extends keyof Api & string>(
    method: Name,
    ...parameters: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    this.#process.send({ method, parameters });
    const reply: Reply = await Promise.race([
      once(this.#process, "message").then(([message]) => message),
      this.#exit.then(([code, signal]) => ({ error: `The process ended with ${signal ?? code}.` })),
    ]);
    if (reply.error) throw new Error(reply.error);
    return reply.value as Awaited<ReturnType<Api[Name]>>;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#process.kill();
    await this.#exit;
  }
}

/** Answers the calls of the {@link Child} that started this process. */
export function answer(api: Methods): void {
  process.on("disconnect", () => process.exit());
  process.on("message", async ({ method, parameters }: Request) => {
    try {
      process.send?.({ value: await api[method]?.(...parameters) });
    } catch (error) {
      process.send?.({ error: inspect(error, { depth: 3, maxStringLength: 200, maxArrayLength: 5 }) });
    }
  });
}
