import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import { outlineEvidence } from '../../extractive/outline.js';
import { researcher, type Material } from '../researcher/researcher.js';
import { evidenceId, line, unknownIds } from '../variables.js';

const Proposal = z.object({
  title: line(200),
  sections: z
    .array(z.object({ heading: line(200), evidence: z.array(evidenceId).min(1) }))
    .min(1)
    .max(20),
});

export const outliner: Agent<Material, z.output<typeof Proposal>> = {
  role: 'outline',
  tier: 'strong',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Proposal,
  replyTokens: () => 1000,
  variables: (material) => researcher.variables(material),
  check: ({ sections }, { evidence }) => [
    ...unknownIds(
      sections.flatMap((section) => section.evidence),
      evidence,
    ),
    ...(new Set(sections.map(({ heading }) => heading)).size < sections.length
      ? ['two sections have the same heading']
      : []),
  ],
  extract: ({ assignment, ...material }) => outlineEvidence({ ...assignment, ...material }),
};
