import { ofType, type Events } from './events.js';

export interface ToolCall {
  readonly seq: number;
  readonly ts: string;
  readonly tool: string;
  readonly purpose: string;
  readonly input: unknown;
  readonly result: unknown;
  readonly error: string | null;
}

export function toolCalls(events: Events): ToolCall[] {
  const outcomes = ofType(events, 'tool/result', 'tool/error');
  return ofType(events, 'tool/call').map(({ seq, ts, commandId, data }) => {
    const outcome = outcomes.find(
      (one) => one.seq > seq && one.commandId === commandId && one.data.step === data.step,
    );
    const result = outcome?.type === 'tool/result' ? outcome.data.result : null;
    const error = outcome?.type === 'tool/error' ? outcome.data.message : null;
    return { seq, ts, ...data, result, error };
  });
}
