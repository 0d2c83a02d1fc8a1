import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Metrics, on, type Scenario, timings } from "../harness/scenario.js";
import { COMMAND } from "../workloads/command.js";
import { openKeep } from "../workloads/contenders.js";
import { fillItems } from "../workloads/item-sets.js";
import { ITEMS_PER_REFERENCE, reference } from "../workloads/items.js";
import { plainChat, plainMessages } from "../workloads/plain-chat.js";
import { fillThreads, ownerName } from "../workloads/thread-sets.js";

const OWNERS = 10;

/** Each command's words, and a part of the JSON that it must print. */
function commands(size: number): Record<string, [words: string, printed: string]> {
  return {
    stats: ["stats", `"items":${size}`],
    check: ["check", `"threads":${size + 1}`],
    "threads list": [`threads list --owner ${ownerName(1)}`, `"owner":"${ownerName(1)}"`],
    "threads show": ["threads show long", '"message-7-'],
    "store get": ["store get users/user-0/memories memory-3", '"kind":"kind-3"'],
    "store search": [`store search users --query ${reference(1)}`, `"memory-${ITEMS_PER_REFERENCE}"`],
    "store put": ["store put users/user-0/memories new {}", '"key":"new"'],
    sweep: ["sweep", '"done":true'],
    erase: [`erase --owner ${ownerName(1)} --yes`, `"threads":${size / OWNERS}`],
  };
}

export const everydayCommands: Scenario = {
  name: "cli-commands",
  group: "cli",
  entrants: on("threadkeep"),
  figures: timings(
    Object.fromEntries(
      Object.keys(commands(0)).map((name) => [name, `\`threadkeep ${name}\`, 1,000 threads and items`]),
    ),
  ),
  // Each command is a new process, and its start is part of what a user waits for.
  warmUp: 0,
  async run(trial) {
    const size = trial.size(1000, 20);
    const place = await trial.fresh();
    await fillItems(trial.contender, place, { count: size });
    {
      await using keep = await openKeep(place);
      await fillThreads(keep, size, OWNERS);
      await plainChat(keep, "long", plainMessages(trial.size(25, 2)));
    }
    const env = { ...process.env, THREADKEEP_URL: place.target };
    const metrics: Metrics = {};
    for (const [name, [words, printed]] of Object.entries(commands(size))) {
      metrics[name] = await trial.time(async () => {
        const { stdout } = await promisify(execFile)(process.execPath, [COMMAND, ...words.split(" "), "--json"], {
          env,
        });
        assert.ok(JSON.stringify(JSON.parse(stdout)).includes(printed), `${words} did not print ${printed}`);
      });
    }
    return metrics;
  },
};
