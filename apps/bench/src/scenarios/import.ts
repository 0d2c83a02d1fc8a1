import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { diskBytes } from "../harness/place.js";
import { type Dataset, on, type Scenario, type Trial } from "../harness/scenario.js";
import { assertThread, CHECKPOINTS_PER_TURN, chatGraph, conversation, question, thread } from "../workloads/chat.js";
import { COMMAND } from "../workloads/command.js";
import { openSaver } from "../workloads/contenders.js";
import { repeat } from "../workloads/repeat.js";

const SOURCE_BYTES = 1e9;

/** Prints the process's peak memory in KiB as it ends. Linux's `maxRSS` may be that of the process that started it. */
const REPORT_PEAK = `
  import { existsSync, readFileSync } from "node:fs";
  const status = "/proc/self/status";
  const peak = () => existsSync(status) ? /VmHWM:\\s*(\\d+)/.exec(readFileSync(status))[1] : process.resourceUsage().maxRSS;
  process.on("exit", () => console.error(String(peak())));`;

const turnsOf = (trial: Trial) => (trial.smoke ? 2 : 100);

const officialFile: Dataset = {
  name: "sqlite_saver_file",
  life: "kept",
  async fill(place, trial) {
    await using saver = await openSaver("official", place);
    const graph = chatGraph(saver.checkpointer);
    for (let id = 0; trial.smoke ? id < 2 : (await stat(place.target)).size < SOURCE_BYTES; id++) {
      await repeat(turnsOf(trial), (turn) => graph.invoke(question(turn), thread(id)));
    }
  },
};

/** Runs the command in a process of its own. The time includes starting it. */
async function threadkeep(trial: Trial, ...args: string[]) {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  let output = { stdout: "", stderr: "" };
  const ms = await trial.time(async () => {
    output = await promisify(execFile)(process.execPath, ["--import", preload, COMMAND, ...args, "--json"]);
  });
  const result: { threads: number; checkpoints: number } = JSON.parse(output.stdout);
  return { ms, result, peakBytes: Number(output.stderr.trim().split("\n").at(-1)) * 1024 };
}

export const importSqliteSaver: Scenario = {
  name: "import-1gb",
  group: "cli",
  entrants: on("threadkeep", ["sqlite"]),
  figures: [
    { label: "A SqliteSaver file of 100-turn chats", metric: "sourceBytes", unit: "bytes" },
    { label: "`import` of it, reading every checkpoint back", metric: "importMs", unit: "ms" },
    { label: "The import's peak memory", metric: "peakBytes", unit: "bytes" },
    { label: "The imported file", metric: "targetBytes", unit: "bytes" },
    { label: "`check` of that", metric: "checkMs", unit: "ms" },
    { label: "`export` of that", metric: "exportMs", unit: "ms" },
    { label: "`restore` of the export", metric: "restoreMs", unit: "ms" },
  ],
  dataset: officialFile,
  warmUp: 0,
  async run(trial) {
    const source = trial.seeded().target;
    const [target, copy] = [await trial.fresh(), await trial.fresh()];
    const imported = await threadkeep(trial, "import", source, "--db", target.target);
    const targetBytes = await diskBytes(target);
    const file = join(dirname(copy.target), "export.jsonl");
    const checked = await threadkeep(trial, "check", "--db", target.target);
    const exported = await threadkeep(trial, "export", file, "--db", target.target);
    const restored = await threadkeep(trial, "restore", file, "--db", copy.target);

    const { threads } = imported.result;
    assert.ok(threads > 1);
    assert.equal(checked.result.checkpoints, threads * turnsOf(trial) * CHECKPOINTS_PER_TURN);
    await using saver = await openSaver("threadkeep", copy);
    await repeat(threads, (id) => assertThread(chatGraph(saver.checkpointer), id, conversation(turnsOf(trial))));
    return {
      sourceBytes: (await stat(source)).size,
      importMs: imported.ms,
      peakBytes: imported.peakBytes,
      targetBytes,
      checkMs: checked.ms,
      exportMs: exported.ms,
      restoreMs: restored.ms,
    };
  },
};
