import { z } from 'zod';
import { clipped, readPrompt, type Agent } from '#engine';
import { measure } from '#text';
import type { Assignment } from '../../assignment.js';
import { headingFaults } from '../../draft/wording-checks.js';
import { outlineEvidence } from '../../extractive/outline.js';
import { MOST_KEY_POINTS, settleClaims } from '../../outline/claims.js';
import type { Topic } from '../../outline/topics.js';
import { LANGUAGE_NAMES, shortened } from '../../wording.js';
import { bulleted, describeAssignment, line, numbered } from '../variables.js';

export interface Material {
  readonly assignment: Assignment;
  readonly topics: readonly Topic[];
  readonly sourceTitles: Record<string, string>;
  readonly minSections: number;
  readonly maxSections: number;
  readonly maxTitleLength: number;
  /** What editors asked for at the outline gate, oldest first. */
  readonly comments: readonly string[];
  /** The extractive writer takes headings from the sources as they are. */
  readonly checkHeadings: boolean;
}

const TOKENS_PER_SECTION = 70;
/** A longer one is a sentence, which would state a fact where no review checks it. */
const LONGEST_HEADING = { en: 12, zh: 30 };

export const outlineTokens = (maxSections: number): number =>
  120 + maxSections * TOKENS_PER_SECTION;

/** The program numbers sections, where a layout calls for it. */
const SECTION_NUMBER =
  /^(?:(?:section|part|scene) \d+[:.] *|\d{1,2}\. +|\d{1,2}、)(?=\S)|^第[一二三四五六七八九十\d]+(?:节|部分)[：:] *(?=\S)/i;
/** Not that of an abbreviation, such as "Inc." or "U.S." */
const FULL_STOP = /(?<=\p{Ll}{4}|\d)\.$|。$/u;

/** A decoder ends one that rambles just past its limit, so that it is refused and never used cut. */
const heading = (max: number) =>
  clipped(
    line(max).overwrite((text) => text.replace(SECTION_NUMBER, '').replace(FULL_STOP, '')),
    max + 10,
  );

const proposal = ({ topics, minSections, maxSections, maxTitleLength }: Material) =>
  z.object({
    titles: z.array(heading(maxTitleLength)).min(1).max(3),
    sections: z
      .array(
        z.object({
          heading: heading(120),
          material: z.array(z.int().min(1).max(topics.length)).min(1).max(topics.length),
          keyPoints: z
            .array(clipped(line(300), 100))
            .max(MOST_KEY_POINTS)
            .default([]),
        }),
      )
      .min(minSections)
      .max(maxSections),
  });

const textOf = (topics: readonly Topic[]): string =>
  topics.flatMap(({ cards }) => cards.map(({ text, heading }) => `${heading} ${text}`)).join('\n');

/** A person may pick any candidate, so one that could not be the title is left out. */
export function soundTitles(titles: readonly string[], material: Material): string[] {
  const { assignment, topics, checkHeadings } = material;
  return [...new Set(titles)].filter(
    (title) => !checkHeadings || headingFaults(title, assignment, textOf(topics)).length === 0,
  );
}

export const outliner: Agent<Material, z.output<ReturnType<typeof proposal>>> = {
  role: 'outline',
  tier: 'strong',
  prompt: readPrompt(import.meta.url, 1),
  format: 'json',
  schema: proposal,
  replyTokens: ({ maxSections }) => outlineTokens(maxSections),
  variables: ({ assignment, topics, minSections, maxSections, comments }) => ({
    assignment: describeAssignment(assignment),
    material: numbered(topics.map(({ preview }) => preview)).join('\n'),
    requests: bulleted(comments),
    least: String(minSections),
    most: String(maxSections),
    language: LANGUAGE_NAMES[assignment.language],
  }),
  check({ titles, sections }, material) {
    const { assignment, topics, minSections, checkHeadings } = material;
    if (!checkHeadings) return [];
    const { language } = assignment;
    const filled = settleClaims(sections, topics);
    const badTitles = soundTitles(titles, material).length > 0 ? [] : titles.slice(0, 1);
    return [
      ...(filled.length < minSections
        ? [`it needs ${minSections} sections, each with a different heading and different material`]
        : []),
      ...filled
        .filter(({ heading }) => measure(heading, language) > LONGEST_HEADING[language])
        .map(({ heading }) => `"${shortened(heading, 30)}" is too long for a heading`),
      ...[...badTitles, ...filled.map(({ heading }) => heading)].flatMap((one) =>
        headingFaults(one, assignment, textOf(topics)),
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
