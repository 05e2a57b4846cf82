import { z } from 'zod';
import { providerNames, type Endpoint } from '#config';
import { eventType, isConflict, newOrigin, type EventLog, type EventOf } from '#event-log';
import { hashValue } from '#text';
import type { Pipeline } from './pipeline.js';

const Pin = z.strictObject({
  /** Null selects the extractive writer. */
  endpoint: z
    .strictObject({
      provider: z.enum(providerNames).optional(),
      baseUrl: z.string(),
      fast: z.string(),
      strong: z.string(),
    })
    .nullable(),
  /** How many unusable replies one question may get. */
  maxAttempts: z.int(),
  agents: z.record(
    z.string(),
    z.strictObject({
      tier: z.enum(['fast', 'strong']),
      prompt: z.strictObject({ version: z.int(), system: z.string(), user: z.string() }),
    }),
  ),
  /** The pipeline's own settings. */
  scenario: z.unknown(),
});
export type Pin = z.infer<typeof Pin>;

export const pinEvents = { 'config/pinned': eventType(Pin) };

const MAX_ATTEMPTS = 5;

/** Configurations that tasks run under. Each is logged once, in a stream named by its hash. */
export class Pins {
  private readonly logged = new Map<Pipeline, string>();

  constructor(
    private readonly log: EventLog,
    private readonly endpoint: Endpoint | null,
  ) {}

  /** Logs this process's configuration for a pipeline, unless it is there, and returns its id. */
  async current(pipeline: Pipeline): Promise<string> {
    const known = this.logged.get(pipeline);
    if (known) return known;
    const data: Pin = {
      endpoint: this.endpoint,
      maxAttempts: MAX_ATTEMPTS,
      agents: Object.fromEntries(
        pipeline.agents.map(({ role, tier, prompt }) => [role, { tier, prompt }]),
      ),
      scenario: pipeline.scenario,
    };
    const id = `pin-${hashValue(data)}`;
    try {
      await this.log.append(id, 0, [{ type: 'config/pinned', data }], newOrigin('system'));
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    this.logged.set(pipeline, id);
    return id;
  }

  async read(id: string): Promise<Pin> {
    const [event] = await this.log.read<EventOf<typeof pinEvents>>(id, 1);
    if (!event) throw new Error(`The pinned configuration ${id} is not in the log`);
    return event.data;
  }
}
