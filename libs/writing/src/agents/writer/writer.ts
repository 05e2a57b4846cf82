import { z } from 'zod';
import { readPrompt, type Agent, type Variables } from '#engine';
import { confine, sectionFaults } from '../../article/section-text.js';
import type { Assignment } from '../../assignment.js';
import type { Evidence } from '../../evidence.js';
import { composeSection } from '../../extractive/write.js';
import {
  describeAssignment,
  describeOutline,
  LANGUAGE_NAMES,
  lengthInWords,
  listEvidence,
} from '../variables.js';

/** All that an agent sees when it works on one section. */
export interface SectionBrief {
  readonly assignment: Assignment;
  readonly title: string;
  readonly headings: readonly string[];
  readonly heading: string;
  readonly length: number;
  readonly evidence: Evidence[];
}

export function sectionVariables(brief: SectionBrief): Variables {
  const { assignment, title, headings, heading, length, evidence } = brief;
  return {
    assignment: describeAssignment(assignment),
    outline: describeOutline(title, headings),
    evidence: listEvidence(evidence),
    heading,
    language: LANGUAGE_NAMES[assignment.language],
    length: lengthInWords(length, assignment.language),
  };
}

export const SectionText = z.string().transform(confine);

export const writer: Agent<SectionBrief, string> = {
  role: 'write',
  tier: 'strong',
  prompt: readPrompt(import.meta.url, 1),
  format: 'text',
  schema: () => SectionText,
  replyTokens: () => 1000,
  variables: sectionVariables,
  check: (markdown, { evidence }) => sectionFaults(markdown, evidence),
  extract: ({ assignment: { language }, evidence }) => composeSection({ language, evidence }),
};
