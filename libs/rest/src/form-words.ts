import type { z } from 'zod';

type Words = readonly [title: string, description?: string];

/** What a form calls a field, in English and in Chinese. */
export const formWords = ([title, description]: Words, zh: Words): z.GlobalMeta => ({
  title,
  description,
  'x-zh': { title: zh[0], description: zh[1] },
});
