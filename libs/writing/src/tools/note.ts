import { z } from 'zod';
import type { Contract, Implementation } from '#tools';
import { CARD_KINDS } from '../evidence.js';
import { classify } from '../research/classify.js';

const Sentences = z.array(z.object({ text: z.string(), primary: z.boolean().optional() }));
const Labels = z.array(z.object({ kind: z.enum(CARD_KINDS), primary: z.boolean() }));
type Input = { sentences: z.infer<typeof Sentences> };
type Labels = z.infer<typeof Labels>;

/** Notes chosen sentences as cards. It gives only their labels, so it cannot reword one. */
export const note: Contract<Input, Labels> = {
  name: 'note',
  input: z.object({ sentences: Sentences }),
  result: Labels,
};

export const labelByWording: Implementation<Input, Labels> = {
  reach: 'none',
  call: async ({ sentences }) => sentences.map(({ text, primary }) => classify(text, primary)),
};
