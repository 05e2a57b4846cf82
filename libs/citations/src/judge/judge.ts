import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';

const Judgement = z.object({ reason: z.string().max(600), supported: z.boolean() });

export const judge: Agent<{ claim: string; source: string }, z.output<typeof Judgement>> = {
  role: 'judge',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Judgement,
  replyTokens: () => 150,
  variables: (pair) => pair,
};
