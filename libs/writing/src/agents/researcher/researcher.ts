import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import type { Assignment } from '../../assignment.js';
import type { Evidence } from '../../evidence.js';
import { chooseEvidence } from '../../extractive/research.js';
import { describeAssignment, evidenceId, listEvidence, unknownIds } from '../variables.js';

export interface Material {
  readonly assignment: Assignment;
  readonly evidence: Evidence[];
  readonly sourceTitles: Record<string, string>;
}

const Choice = z.object({ relevant: z.array(evidenceId), missing: z.string().nullish() });

/** It answers with ids, so a quote is always the source's own words. */
export const researcher: Agent<Material, z.output<typeof Choice>> = {
  role: 'research',
  tier: 'fast',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: () => Choice,
  replyTokens: () => 1000,
  variables: ({ assignment, evidence, sourceTitles }) => ({
    assignment: describeAssignment(assignment),
    evidence: listEvidence(evidence, sourceTitles),
  }),
  check: ({ relevant }, { evidence }) => unknownIds(relevant, evidence),
  extract: ({ assignment, ...material }) => chooseEvidence({ ...assignment, ...material }),
};
