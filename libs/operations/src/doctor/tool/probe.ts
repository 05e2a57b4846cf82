import { z } from 'zod';
import type { Tier } from '#config';
import { readPrompt, type Agent, type Offer } from '#engine';

const prompt = readPrompt(import.meta.url, 1);

export const toolProbe = (tier: Tier): Agent<null, string> => ({
  role: 'probe',
  tier,
  prompt,
  format: 'text',
  schema: () => z.string(),
  replyTokens: () => 100,
  variables: () => ({}),
});

export const ticketTool = (ticket: string): Offer => ({
  name: 'get_ticket_number',
  description: "Gives today's ticket number.",
  parameters: { type: 'object', properties: {} },
  use: () => Promise.resolve(ticket),
});
