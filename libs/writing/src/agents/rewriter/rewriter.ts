import { readPrompt, type Agent } from '#engine';
import { sectionFaults } from '../../article/section-text.js';
import { reviseSection } from '../../extractive/revise.js';
import { SectionText, sectionVariables, type SectionBrief } from '../writer/writer.js';

export interface Revising extends SectionBrief {
  readonly text: string;
  readonly problems: readonly string[];
  /** What a person asked for. */
  readonly comment: string | null;
  /** Makes each round a new question, even when the last one changed nothing. */
  readonly round: number;
}

export const rewriter: Agent<Revising, string> = {
  role: 'rewrite',
  tier: 'strong',
  prompt: readPrompt(import.meta.url, 1),
  format: 'text',
  schema: () => SectionText,
  replyTokens: () => 1000,
  variables: (input) => ({
    ...sectionVariables(input),
    text: input.text,
    requests: [
      ...(input.comment === null ? [] : [`- From the editor: ${input.comment}`]),
      ...input.problems.map((problem) => `- From the reviewer: ${problem}`),
    ].join('\n'),
    round: String(input.round),
  }),
  check: (markdown, { evidence }) => sectionFaults(markdown, evidence),
  extract: ({ assignment: { language }, text, comment, evidence }) =>
    reviseSection({ language, markdown: text, comment: comment ?? '', evidence }),
};
