import { z } from 'zod';
import { readPrompt, type Agent } from '#engine';
import type { Assignment } from '../../assignment.js';
import { headingFaults } from '../../draft/wording-checks.js';
import { outlineEvidence } from '../../extractive/outline.js';
import type { Topic } from '../../outline/topics.js';
import { LANGUAGE_NAMES, shortened } from '../../wording.js';
import { bulleted, describeAssignment, line, numbered } from '../variables.js';

export interface Material {
  readonly assignment: Assignment;
  readonly topics: readonly Topic[];
  readonly sourceTitles: Record<string, string>;
  readonly minSections: number;
  readonly maxTitleLength: number;
  /** What editors asked for at the outline gate, oldest first. */
  readonly comments: readonly string[];
  /** The extractive writer takes headings from the sources as they are. */
  readonly checkHeadings: boolean;
}

const TOKENS_PER_SECTION = 70;

export const maxSections = (least: number): number => Math.max(8, least + 2);
export const outlineTokens = (least: number): number =>
  120 + maxSections(least) * TOKENS_PER_SECTION;

const proposal = ({ topics, minSections, maxTitleLength }: Material) =>
  z.object({
    titles: z.array(line(maxTitleLength)).min(1).max(5),
    sections: z
      .array(
        z.object({
          heading: line(120),
          material: z.array(z.int().min(1).max(topics.length)).min(1).max(topics.length),
          keyPoints: z.array(line(300)).max(5).default([]),
        }),
      )
      .min(minSections)
      .max(maxSections(minSections)),
  });

export const outliner: Agent<Material, z.output<ReturnType<typeof proposal>>> = {
  role: 'outline',
  tier: 'strong',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: proposal,
  replyTokens: ({ minSections }) => outlineTokens(minSections),
  variables: ({ assignment, topics, minSections, comments }) => ({
    assignment: describeAssignment(assignment),
    material: numbered(topics.map(({ preview }) => preview)).join('\n'),
    requests: bulleted(comments),
    least: String(minSections),
    most: String(Math.min(maxSections(minSections), Math.max(topics.length, minSections))),
    language: LANGUAGE_NAMES[assignment.language],
  }),
  check({ titles, sections }, { assignment, topics, minSections, checkHeadings }) {
    if (!checkHeadings) return [];
    const headings = sections.map(({ heading }) => heading);
    const known = topics
      .flatMap(({ cards }) => cards.map(({ text, heading }) => `${heading} ${text}`))
      .join('\n');
    // A piece goes to the first section that claims it, and a section left with none is dropped.
    const filled = sections.filter(({ material }, index) =>
      material.some((piece) => sections.findIndex((one) => one.material.includes(piece)) === index),
    );
    return [
      ...(filled.length < minSections
        ? [`${minSections} sections need material of their own`]
        : []),
      ...(new Set(headings).size < headings.length ? ['two sections have the same heading'] : []),
      ...[...titles.slice(0, 1), ...headings].flatMap((one) =>
        headingFaults(one, assignment, known),
      ),
    ];
  },
  extract({ assignment, topics, sourceTitles, maxTitleLength }) {
    const evidence = topics.flatMap(({ cards }, index) =>
      cards.map((card) => ({ ...card, id: String(index + 1) })),
    );
    const { title, sections } = outlineEvidence({ ...assignment, evidence, sourceTitles });
    return {
      titles: [shortened(title, maxTitleLength)],
      sections: sections.map(({ heading, evidence: ids }) => ({
        heading,
        material: ids.map(Number),
        keyPoints: [],
      })),
    };
  },
};
