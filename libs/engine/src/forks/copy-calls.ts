import type { Recorded } from '#event-log';
import type { StepEvent } from '../steps/step-context.js';

type Copy = Extract<StepEvent, { type: 'agent/copied' | 'tool/copied' }>;
type Intent = Recorded<Extract<StepEvent, { type: 'agent/request' | 'tool/call' }>>;

/**
 * A fork's own copies of a stream's finished calls, which its steps then find under their keys.
 * Those that `stands` picks are marked as reused at once, and any other when a step asks for it.
 */
export function copyCalls(
  events: readonly Recorded[],
  stands: (call: { step: string; stage: string }) => boolean,
): StepEvent[] {
  const intents = new Map<string, Intent>();
  const copies = new Map<string, Copy>();
  const unused = new Set<string>();
  for (const event of events as readonly Recorded<StepEvent>[]) {
    const { type, data, commandId } = event;
    if (type === 'agent/request' || type === 'tool/call') {
      intents.set(commandId + data.step, event);
    } else if (type === 'agent/response' || type === 'tool/result') {
      const copy = copyOf(intents.get(commandId + data.step), event);
      // As in a run, the first of two outcomes stands.
      if (copy && !copies.has(data.step)) copies.set(data.step, copy);
    } else if (type === 'agent/copied' || type === 'tool/copied') {
      copies.set(data.step, { type, data } as Copy);
      unused.add(data.step);
    } else if (type === 'agent/reused' || type === 'tool/reused') {
      unused.delete(data.step);
    }
  }
  const used = [...copies.values()].filter(({ data }) => !unused.has(data.step) && stands(data));
  return [...copies.values(), ...used.map(reuseOf)];
}

function copyOf(intent: Intent | undefined, outcome: StepEvent): Copy | undefined {
  if (!intent) return undefined;
  const from = { taskId: intent.streamId, seq: intent.seq };
  if (intent.type === 'tool/call' && outcome.type === 'tool/result') {
    return { type: 'tool/copied', data: { ...intent.data, result: outcome.data.result, from } };
  }
  if (intent.type !== 'agent/request' || outcome.type !== 'agent/response') return undefined;
  const { step: _step, stage: _stage, cost: _cost, ...reply } = outcome.data;
  return { type: 'agent/copied', data: { ...intent.data, reply, from } };
}

function reuseOf({ type, data }: Copy): StepEvent {
  return type === 'agent/copied'
    ? { type: 'agent/reused', data: { step: data.step, model: data.reply.model } }
    : { type: 'tool/reused', data: { step: data.step } };
}
