import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import type { Tier } from '#config';
import { Pins, readPrompt, Standalone, type Agent, type Consultation } from '#engine';
import { Refusal } from '#errors';
import type { Caller } from '#event-log';
import { modelInUse, TierModel } from './model-in-use.js';
import { runProbe } from './probing.js';

const TierTest = TierModel.extend({
  durationMs: z.int(),
  streamId: z.string().describe('Where the request and its outcome are logged.'),
  error: z.object({ code: z.string(), message: z.string() }).nullable(),
});
type TierTest = z.infer<typeof TierTest>;

export const ModelTest = z
  .object({ ok: z.boolean(), tiers: z.array(TierTest) })
  .meta({ id: 'ModelTest' });
export type ModelTest = z.infer<typeof ModelTest>;

const prompt = readPrompt(import.meta.url, 1);

const probeOf = (tier: Tier): Agent<null, string> => ({
  role: 'probe',
  tier,
  prompt,
  format: 'text',
  schema: () => z.string().trim().min(1, 'the reply is empty'),
  replyTokens: () => 10,
  variables: () => ({}),
});

export class TestModel extends Command<ModelTest> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@CommandHandler(TestModel)
export class TestModelHandler implements ICommandHandler<TestModel> {
  constructor(
    private readonly standalone: Standalone,
    private readonly pins: Pins,
  ) {}

  async execute({ caller }: TestModel): Promise<ModelTest> {
    const inUse = modelInUse(this.pins.present([]));
    if (inUse.extractive) {
      throw new Refusal(
        'conflict',
        'No model is configured. Set LLM_PROVIDER or LLM_API_BASE, with LLM_MODEL and any ' +
          'LLM_API_KEY, and restart the server.',
      );
    }
    const tiers = await Promise.all(
      inUse.tiers.map(({ tier, model }) => this.test(caller, tier, model)),
    );
    return { ok: tiers.every(({ error }) => error === null), tiers };
  }

  private async test(caller: Caller, tier: Tier, model: string): Promise<TierTest> {
    const agent = probeOf(tier);
    const ask = (asked: Consultation): Promise<string> =>
      asked.ask(agent, null, 'Testing the endpoint');
    return { tier, model, ...(await runProbe(this.standalone, { caller, agent, ask })) };
  }
}
