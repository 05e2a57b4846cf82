import { z } from 'zod';
import { clipped, readPrompt, type Agent } from '#engine';

const Judgement = z.object({ reason: clipped(z.string().max(600), 200), supported: z.boolean() });

export const judge: Agent<{ claim: string; source: string }, z.output<typeof Judgement>> = {
  role: 'judge',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Judgement,
  replyTokens: () => 150,
  variables: (pair) => pair,
};
