import { z } from 'zod';
import type { Recorded } from '#event-log';
import type { StreamEvent } from '../task-streams.js';
import { callShape } from './calls.js';

export const ToolCall = z
  .object({
    ...callShape,
    tool: z.string(),
    input: z.unknown(),
    result: z.unknown().describe('Null until there is one.'),
  })
  .meta({ id: 'ToolCall' });
export type ToolCall = z.infer<typeof ToolCall>;

const UNFINISHED = { retries: 0, result: null, error: null, durationMs: null, reused: null };

/** One item for each time a tool was called, with what came of it, and for each result reused. */
export function toolCalls(events: readonly Recorded<StreamEvent>[]): ToolCall[] {
  const calls: ToolCall[] = [];
  const open = new Map<string, ToolCall>();
  const copies = new Map<string, Extract<StreamEvent, { type: 'tool/copied' }>['data']>();
  for (const { type, data, seq, ts, commandId } of events) {
    if (type === 'tool/copied') {
      copies.set(data.step, data);
    } else if (type === 'tool/reused') {
      const copy = copies.get(data.step);
      if (!copy) continue;
      const { from: reused, ...made } = copy;
      calls.push({ seq, ts, ...UNFINISHED, ...made, durationMs: 0, reused });
    } else if (type === 'tool/call') {
      const retries = calls.filter(({ step }) => step === data.step).length;
      const call = { seq, ts, ...data, ...UNFINISHED, retries };
      calls.push(call);
      open.set(commandId + data.step, call);
    } else if (type === 'tool/result' || type === 'tool/error') {
      const call = open.get(commandId + data.step);
      if (!call) continue;
      call.durationMs = Date.parse(ts) - Date.parse(call.ts);
      if (type === 'tool/result') call.result = data.result;
      else call.error = data.message;
    }
  }
  return calls;
}
