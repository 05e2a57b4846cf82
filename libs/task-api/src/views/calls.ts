import { z } from 'zod';
import type { Recorded } from '#event-log';
import { bodyOf, EXTRACTIVE, Reply } from '#models';
import type { StreamEvent } from '../task-streams.js';

export const ModelCall = z
  .object({
    seq: z.int(),
    ts: z.string(),
    step: z.string().describe('The same for each sending of one request.'),
    stage: z.string(),
    role: z.string(),
    purpose: z.string(),
    promptVersion: z.int(),
    attempt: z.int(),
    extractive: z.boolean().describe('Answered by the extractive writer, so never sent.'),
    request: z
      .looseObject({
        model: z.string(),
        messages: z.array(z.object({ role: z.string(), content: z.string() })),
      })
      .describe('The body as sent.'),
    response: Reply.nullable(),
    cost: z.number().nullable().describe('In the currency of LLM_PRICE. Null without a price.'),
    error: z.string().nullable(),
    durationMs: z.int().nullable(),
  })
  .meta({ id: 'ModelCall' });
export type ModelCall = z.infer<typeof ModelCall>;

/** One item for each time a request was sent, with what came of it. */
export function modelCalls(events: readonly Recorded<StreamEvent>[]): ModelCall[] {
  const calls: ModelCall[] = [];
  // By runner as well as step: after a takeover, two can have the same step in flight.
  const open = new Map<string, ModelCall>();
  for (const { type, data, seq, ts, commandId } of events) {
    if (type === 'agent/request') {
      const { request, ...about } = data;
      const outcome = { response: null, cost: null, error: null, durationMs: null };
      const extractive = request.model === EXTRACTIVE;
      const call = { seq, ts, ...about, extractive, request: bodyOf(request), ...outcome };
      calls.push(call);
      open.set(commandId + data.step, call);
    } else if (type === 'agent/response' || type === 'agent/error' || type === 'system/retry') {
      const call = open.get(commandId + data.step);
      if (!call) continue;
      call.durationMs = Date.parse(ts) - Date.parse(call.ts);
      if (type === 'agent/response') {
        const { step: _step, stage: _stage, cost = null, ...response } = data;
        Object.assign(call, { response, cost });
      } else {
        call.error = data.message;
      }
    }
  }
  return calls;
}
