import { spawn } from "node:child_process";
import { once } from "node:events";

export type Environment = Record<string, string | undefined>;

/** Where a command runs, and what it adds to the environment. */
export interface Place {
  readonly cwd: string;
  readonly env?: Environment;
}

/** A command's exit status and all that it printed. */
export async function attempt(script: string, { cwd, env }: Place): Promise<{ ok: boolean; output: string }> {
  const child = spawn("sh", ["-ec", script], {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const [code] = await once(child, "close");
  return { ok: code === 0, output };
}

/** Runs a shell script and resolves to what it printed. Paths and other values reach it as variables. */
export async function sh(script: string, place: Place): Promise<string> {
  const { ok, output } = await attempt(script, place);
  if (!ok) throw new Error(`In ${place.cwd}, this failed:\n${script}\n\n${output}`);
  return output;
}

/** Names a piece of work on the terminal, with its time. */
export async function step<Value>(title: string, work: () => Promise<Value>): Promise<Value> {
  const start = performance.now();
  const value = await work();
  console.log(`ok  ${title} (${Math.round((performance.now() - start) / 1000)} s)`);
  return value;
}
