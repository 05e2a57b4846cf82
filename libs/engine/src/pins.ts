import { z } from 'zod';
import { Endpoints, tiers } from '#config';
import { Refusal } from '#errors';
import { eventType, isConflict, newOrigin, type EventLog, type EventOf } from '#event-log';
import { hashValue } from '#text';
import type { Agent } from './agents/agent.js';
import type { Pipeline } from './pipeline.js';

const Pin = z.strictObject({
  /** Null selects the extractive writer. */
  endpoint: Endpoints.nullable(),
  /** How many unusable replies one question may get. */
  maxAttempts: z.int(),
  agents: z.record(
    z.string(),
    z.strictObject({
      tier: z.enum(tiers),
      prompt: z.strictObject({ version: z.int(), system: z.string(), user: z.string() }),
    }),
  ),
  /** The pipeline's own settings. */
  scenario: z.unknown(),
});
export type Pin = z.infer<typeof Pin>;

export const pinEvents = {
  'config/pinned': eventType(
    Pin.describe('The prompts, model settings and scenario that tasks run under.'),
  ),
};
export type PinEvent = EventOf<typeof pinEvents>;

/**
 * The id of a configuration that is in the task's own stream. A fork's is, since it may hold a
 * person's prompts, and those have to go when the fork is erased.
 */
export const OWN_PIN = 'own';

const MAX_ATTEMPTS = 5;

/** Configurations that tasks run under. A shared one is logged once, in a stream named by its hash. */
export class Pins {
  private readonly logged = new WeakMap<Pipeline, string>();
  private readonly loggedInternal = new WeakMap<Pipeline, string>();

  constructor(
    private readonly log: EventLog,
    private readonly endpoint: Endpoints | null,
    /** The cap of a new task that names none. It is kept with the task, which can raise it. */
    readonly tokenBudget: number,
    private readonly internal: Endpoints | null,
  ) {}

  /** The extractive writer sends nothing anywhere, but is no fallback for a model that is set. */
  get servesConfidential(): boolean {
    return this.endpoint === null || this.internal !== null;
  }

  /** This process's configuration, not logged. `confidential` is why the task is, if it is. */
  present(
    agents: readonly Agent[],
    scenario: unknown = null,
    confidential: string | null = null,
  ): Pin {
    if (confidential !== null && !this.servesConfidential) {
      throw new Refusal(
        'invalid',
        `The task is confidential, because ${confidential}, and no model endpoint is marked ` +
          'internal. An operator can mark one with LLM_INTERNAL=true, or set INTERNAL_LLM_API_BASE.',
      );
    }
    return {
      endpoint: confidential === null ? this.endpoint : this.internal,
      maxAttempts: MAX_ATTEMPTS,
      agents: Object.fromEntries(agents.map(({ role, tier, prompt }) => [role, { tier, prompt }])),
      scenario,
    };
  }

  /** As `present`, for a task that is to run. Refuses one that could not. */
  presentFor(pipeline: Pipeline, confidential: string | null): Pin {
    if (pipeline.needsModel && this.endpoint === null) {
      throw new Refusal(
        'invalid',
        `target: ${pipeline.target} needs a model, and none is configured. An operator can set ` +
          'LLM_API_BASE, LLM_MODEL_FAST and LLM_MODEL_STRONG.',
      );
    }
    return this.present(pipeline.agents, pipeline.scenario, confidential);
  }

  /** Logs this process's configuration for a pipeline, unless it is there, and returns its id. */
  async current(pipeline: Pipeline, confidential: string | null): Promise<string> {
    const logged = confidential === null ? this.logged : this.loggedInternal;
    const known = logged.get(pipeline);
    if (known) return known;
    const data = this.presentFor(pipeline, confidential);
    const id = `pin-${hashValue(data)}`;
    try {
      await this.log.append(id, 0, [{ type: 'config/pinned', data }], newOrigin('system'));
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
    logged.set(pipeline, id);
    return id;
  }

  /** The configuration that a task's events name by `id`. */
  async read(taskId: string, id: string): Promise<Pin> {
    const events = await (id === OWN_PIN ? this.log.read(taskId) : this.log.read(id, 1));
    const event = events.find(({ type }) => type === 'config/pinned') as PinEvent | undefined;
    if (!event) throw new Error(`The pinned configuration ${id} is not in the log`);
    return event.data;
  }
}
