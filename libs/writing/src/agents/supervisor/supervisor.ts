import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import { assignChanges } from '../../extractive/revise.js';
import { unknownIds } from '../variables.js';

export interface ChangeRequest {
  readonly comment: string;
  readonly sections: { id: string; heading: string; markdown: string }[];
  readonly round: number;
}

const Choice = z.object({ sections: z.array(z.string()) });

/** Picks the sections that an editor's comment concerns, so that the others stay as they are. */
export const supervisor: Agent<ChangeRequest, z.output<typeof Choice>> = {
  role: 'supervisor',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Choice,
  replyTokens: () => 1000,
  variables: ({ comment, sections, round }) => ({
    comment,
    draft: sections.flatMap(({ id, heading, markdown }) => [
      `\n[${id}] ${heading}\n`,
      markdown,
      '\n',
    ]),
    round: String(round),
  }),
  check: (choice, { sections }) => unknownIds(choice.sections, sections),
  extract: assignChanges,
};
