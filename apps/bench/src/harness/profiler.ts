import { writeFile } from "node:fs/promises";
import type { Profiler as Inspector } from "node:inspector";
import { Session } from "node:inspector/promises";

const LINES_SHOWN = 30;

/** Samples the CPU during timed work only, so that seeding and checking stay out of the picture. */
export class Profiler {
  readonly #session = new Session();
  readonly #profiles: Inspector.Profile[] = [];

  constructor() {
    this.#session.connect();
  }

  async during<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.#session.post("Profiler.enable");
    await this.#session.post("Profiler.setSamplingInterval", { interval: 250 });
    await this.#session.post("Profiler.start");
    const value = await work();
    this.#profiles.push((await this.#session.post("Profiler.stop")).profile);
    return value;
  }

  /** Saves the longest stretch for DevTools, and describes where the time of all stretches went. */
  async finish(path: string): Promise<string> {
    const [longest] = this.#profiles.toSorted((a, b) => b.endTime - b.startTime - (a.endTime - a.startTime));
    if (!longest) return "This scenario has no timed stretch to profile.";
    await writeFile(path, JSON.stringify(longest));
    const byPackage = this.#shares(({ url, functionName }) => packageOf(url) ?? functionName);
    const byFunction = this.#shares(
      ({ url, functionName, lineNumber }) =>
        `${functionName || "(anonymous)"} ${url && `${url.split("/").slice(-3).join("/")}:${lineNumber + 1}`}`,
    );
    return ["Own time by package:", ...byPackage.slice(0, 12), "By function:", ...byFunction, `Saved ${path}`].join(
      "\n",
    );
  }

  #shares(labelOf: (frame: Inspector.ProfileNode["callFrame"]) => string): string[] {
    const hits = new Map<string, number>();
    let total = 0;
    for (const { callFrame, hitCount = 0 } of this.#profiles.flatMap((profile) => profile.nodes)) {
      if (callFrame.url === "node:inspector") continue;
      const label = labelOf(callFrame);
      hits.set(label, (hits.get(label) ?? 0) + hitCount);
      total += hitCount;
    }
    return [...hits]
      .sort((a, b) => b[1] - a[1])
      .slice(0, LINES_SHOWN)
      .map(([label, count]) => `${((100 * count) / total).toFixed(1).padStart(6)}%  ${label}`);
  }
}

function packageOf(url: string): string | undefined {
  if (url.startsWith("node:")) return "node";
  return /.*\/(?:node_modules|packages|apps)\/((?:@[^/]+\/)?[^/]+)/.exec(url)?.[1];
}
