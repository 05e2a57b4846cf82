import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import { assignChanges } from '../../extractive/revise.js';

export interface ChangeRequest {
  readonly comment: string;
  /** Each text is cut to fit the context. */
  readonly sections: { heading: string; markdown: string }[];
  readonly round: number;
}

/** Picks the sections that an editor's comment concerns, so that the others stay as they are. */
export const supervisor: Agent<ChangeRequest, { sections: number[] }> = {
  role: 'supervisor',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: ({ sections: { length } }) =>
    z.object({ sections: z.array(z.int().min(1).max(length)).max(length) }),
  replyTokens: ({ sections }) => 30 + sections.length * 4,
  variables: ({ comment, sections, round }) => ({
    comment,
    draft: sections.flatMap(({ heading, markdown }, index) => [
      `\nSection ${index + 1}: ${heading}\n`,
      markdown,
      '\n',
    ]),
    round: String(round),
  }),
  extract({ comment, sections }) {
    const withIds = sections.map((section, index) => ({ ...section, id: String(index + 1) }));
    return { sections: assignChanges({ comment, sections: withIds }).sections.map(Number) };
  },
};
