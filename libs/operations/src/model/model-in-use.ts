import { z } from 'zod';
import { tiers } from '#config';
import type { Pin } from '#engine';

export const TierModel = z.object({ tier: z.enum(tiers), model: z.string() });

/** Anyone may read it, so it leaves out even the endpoint's address. */
export const ModelInUse = z
  .object({
    extractive: z.boolean().describe('No model is configured, so the extractive writer answers.'),
    tiers: z.array(TierModel.extend({ provider: z.string().nullable(), priced: z.boolean() })),
  })
  .meta({ id: 'ModelInUse' });
export type ModelInUse = z.infer<typeof ModelInUse>;

export function modelInUse({ endpoint }: Pin): ModelInUse {
  if (!endpoint) return { extractive: true, tiers: [] };
  return {
    extractive: false,
    tiers: tiers.map((tier) => {
      const { model, provider = null, price } = endpoint[tier];
      return { tier, model, provider, priced: price !== undefined };
    }),
  };
}
