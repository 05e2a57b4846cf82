import { once } from 'node:events';
import type { ServerResponse } from 'node:http';

export interface Frame {
  readonly id?: number;
  readonly event: string;
  readonly data: object;
}

/** Keeps proxies from closing a quiet stream, and finds clients that have vanished. */
const HEARTBEAT_MS = 15_000;

/** Writes server-sent events until they end or the client goes. It never rejects. */
export async function sendEvents(
  response: ServerResponse,
  follow: (signal: AbortSignal) => AsyncIterable<Frame>,
): Promise<void> {
  const gone = new AbortController();
  response.once('close', () => gone.abort());
  if (response.socket?.destroyed !== false) return;
  response.writeHead(200, {
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
  });
  response.flushHeaders();
  const heartbeat = setInterval(() => {
    if (!response.writableNeedDrain) response.write(':\n\n');
  }, HEARTBEAT_MS);
  try {
    for await (const { id, event, data } of follow(gone.signal)) {
      const resumable = id === undefined ? '' : `id: ${id}\n`;
      if (!response.write(`${resumable}event: ${event}\ndata: ${JSON.stringify(data)}\n\n`)) {
        await once(response, 'drain', { signal: gone.signal });
      }
    }
    response.end();
  } catch {
    // A broken stream, unlike an ended one, tells the client to reconnect. Then it learns the cause.
    response.destroy();
  } finally {
    clearInterval(heartbeat);
  }
}
