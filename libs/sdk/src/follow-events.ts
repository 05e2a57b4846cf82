import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ApiError } from './api-error.js';
import type { TaskEvent } from './types.js';

const RECONNECT_MS = 500;
/** About a minute without an answer. */
const MAX_RECONNECTS = 120;

/** Reads server-sent events, and resumes after the last one whenever the connection breaks. */
export async function* followEvents(
  connect: (lastSeq: number) => Promise<Response>,
  after: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<TaskEvent> {
  let lastSeq = after;
  for (let failures = 0; !signal?.aborted; failures++) {
    try {
      const { body } = await connect(lastSeq);
      failures = 0;
      const text = body?.pipeThrough(new TextDecoderStream());
      for await (const { data } of text?.pipeThrough(new EventSourceParserStream()) ?? []) {
        const event = JSON.parse(data) as TaskEvent;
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
