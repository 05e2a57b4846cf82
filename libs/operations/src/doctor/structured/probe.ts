import { z } from 'zod';
import type { Tier } from '#config';
import { readPrompt, type Agent } from '#engine';

const prompt = readPrompt(import.meta.url, 1);

/** Only the reply's form is judged. */
export const structuredProbe = (tier: Tier): Agent<null, { sum: number }> => ({
  role: 'probe',
  tier,
  prompt,
  format: 'json',
  schema: () => z.object({ sum: z.number() }),
  replyTokens: () => 50,
  variables: () => ({ a: '2', b: '3' }),
});
