import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

setFlagsFromString("--expose-gc");

export const collectGarbage: () => void = runInNewContext("gc");

/** The bytes that this process holds on to. */
export function retainedBytes(): number {
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** The most resident memory that this process has had. */
export function peakBytes(): number {
  return process.resourceUsage().maxRSS * 1024;
}

const SAMPLE_EVERY_MS = 20;

/** Samples the heap and buffers in use, garbage included. Unlike resident memory, this forgets earlier work. */
export function watchMemory(): Disposable & { peak(): number } {
  let peak = retainedBytes();
  const sample = () => {
    const { used_heap_size, external_memory } = getHeapStatistics();
    peak = Math.max(peak, used_heap_size + external_memory);
    return peak;
  };
  const timer = setInterval(sample, SAMPLE_EVERY_MS);
  return { peak: sample, [Symbol.dispose]: () => clearInterval(timer) };
}
