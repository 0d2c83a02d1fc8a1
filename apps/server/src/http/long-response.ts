/** Well inside the minute after which proxies commonly drop a silent connection. */
export const HEARTBEAT_MS = 5000;

/**
 * A response that sends `chunks` as they come, and `heartbeat` in between. It never waits for the client, so one that
 * stops reading or leaves cannot stall the run behind it.
 */
export function longResponse(
  chunks: AsyncIterable<Uint8Array>,
  heartbeat: string,
  headers: Record<string, string>,
): Response {
  let timer: NodeJS.Timeout | undefined;
  let listening = true;
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      timer = setInterval(() => controller.enqueue(Buffer.from(heartbeat)), HEARTBEAT_MS);
      const forward = async () => {
        for await (const chunk of chunks) if (listening) controller.enqueue(chunk);
        if (listening) controller.close();
      };
      forward()
        .catch((error) => controller.error(error))
        .finally(() => clearInterval(timer));
    },
    cancel() {
      listening = false;
      clearInterval(timer);
    },
  });
  return new Response(body, { headers: { ...headers, "cache-control": "no-store", "x-accel-buffering": "no" } });
}
