import type { Endpoint, StructuredMode } from '#config';
import type { Pin } from '../pins.js';
import type { Agent } from './agent.js';
import type { Prompt } from './prompt.js';

/** How an agent is played under a pin. */
export interface Cast {
  readonly prompt: Prompt;
  /** Absent for the extractive writer. */
  readonly endpoint: Endpoint | undefined;
  readonly mode: StructuredMode;
}

export function castOf(pin: Pin, agent: Agent): Cast {
  // A release may add an agent that an older task's pin does not know.
  const { tier, prompt } = pin.agents[agent.role] ?? agent;
  const endpoint = pin.endpoint?.[tier];
  if (!endpoint || agent.format === 'text' || agent.structured === 'none') {
    return { prompt, endpoint, mode: 'none' };
  }
  const offered = endpoint.structured;
  const mode = offered.find((one) => one === agent.structured) ?? offered[0] ?? 'none';
  return { prompt, endpoint, mode };
}
