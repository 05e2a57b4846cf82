import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ApiError } from './api-error.js';
import type { TaskEvent } from './types.js';

const RECONNECT_MS = 500;
/** About a minute without an answer. */
const MAX_RECONNECTS = 120;

export async function* readEvents<Data>({ body }: Response): AsyncGenerator<Data> {
  const text = body?.pipeThrough(new TextDecoderStream());
  // Safari cannot iterate over a stream.
  const reader = text?.pipeThrough(new EventSourceParserStream()).getReader();
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      yield JSON.parse(next.value.data) as Data;
    }
  } finally {
    await reader?.cancel().catch(() => undefined);
  }
}

/** Reads server-sent events, and resumes after the last one whenever the connection breaks. */
export async function* followEvents(
  connect: (lastSeq: number) => Promise<Response>,
  after: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<TaskEvent> {
  let lastSeq = after;
  for (let failures = 0; !signal?.aborted; failures++) {
    try {
      const response = await connect(lastSeq);
      failures = 0;
      for await (const event of readEvents<TaskEvent>(response)) {
        lastSeq = event.seq;
        yield event;
      }
      return;
    } catch (error) {
      if (signal?.aborted) return;
      const refused = error instanceof ApiError && error.status < 502;
      if (refused || failures >= MAX_RECONNECTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    }
  }
}
