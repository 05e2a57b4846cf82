import { groupBy, readSubject } from '#research';
import { detectLanguage, measure, type Language } from '#text';
import type { Assignment } from './assignment.js';
import {
  inventHeading,
  isFileName,
  STOCK_HEADINGS,
  titleToHeading,
  toHeading,
} from './headings.js';
import { pickPoints } from './pick.js';
import { toPoints, type Point } from './points.js';
import { opensSource, paragraphKey } from './prose.js';
import { rankPoints } from './rank.js';

export interface Outline {
  title: string;
  sections: { heading: string; evidence: string[] }[];
}

interface Part {
  heading: string | undefined;
  points: Point[];
}

const MOST_SECTIONS = 8;
const USUAL_SECTION = { en: 110, zh: 190 };

/** Arranges about `targetLength` of the evidence in sections. No evidence gives no sections. */
export function outlineEvidence({
  brief,
  language,
  targetLength,
  evidence,
  sourceTitles,
}: Assignment): Outline {
  const subject = readSubject(brief);
  const all = toPoints(evidence);
  const ranked = rankPoints(all, subject.query, sourceTitles);
  const headings = Math.min(
    6,
    Math.max(3, Math.round((2 * targetLength) / USUAL_SECTION[language])),
  );
  const picked = pickPoints(ranked, { length: targetLength, language, headings });
  // The source that gives the most leads, and each source keeps its author's order.
  const sources = groupBy(
    all.filter((point) => picked.has(point)),
    ({ first }) => first.sourceId,
  ).sort((a, b) => sizeOf(b, language) - sizeOf(a, language));

  const names = sources.map((points) => nameSource(points, sourceTitles, language));
  const isForeign = ![brief, subject.phrase].some((text) => detectLanguage(text) === language);
  const { overview } = STOCK_HEADINGS[language];
  const title = (isForeign ? '' : toHeading(subject.phrase)) || (names[0] ?? overview);

  const size = Math.max(USUAL_SECTION[language], sizeOf([...picked], language) / 5);
  const parts = sources.flatMap((points, index) => {
    const own = toParts(points, size, language);
    const [opening] = own;
    if (!opening) return [];
    // The leading source's title would only say again what the article's title says.
    const isTitled = opening.heading === undefined || opening.heading === names[index];
    return isTitled
      ? own.with(0, { ...opening, heading: index === 0 ? overview : names[index] })
      : own;
  });

  const sections = mergeDown(mergeAlike(nameParts(parts, title, language)), language);
  return {
    title,
    sections: sections.map(({ heading = '', points }) => ({
      heading,
      evidence: points.flatMap((point) => point.evidence.map(({ id }) => id)),
    })),
  };
}

/** A source's name. The title in a file beats the name of the file. */
function nameSource(
  points: Point[],
  titles: Record<string, string>,
  language: Language,
): string | undefined {
  const first = points[0]?.first;
  if (!first) return undefined;
  const given = titles[first.sourceId] ?? '';
  const name = titleToHeading(given);
  const own = opensSource(first) ? toHeading(first.heading ?? '') : '';
  if (name && !isFileName(given)) return name;
  if (own) return own;
  if (name && detectLanguage(name) === language) return name;
  return inventHeading([points.map(({ text }) => text)], '', '', language) ?? (name || undefined);
}

function sizeOf(points: Point[], language: Language): number {
  return points.reduce((sum, { text }) => sum + measure(text, language), 0);
}

/** One source's points under its headings. A long stretch with none is cut between paragraphs. */
function toParts(points: Point[], size: number, language: Language): Part[] {
  const stretches = groupBy(points, ({ first }) => first.heading ?? '');
  return stretches.flatMap((stretch) => {
    const heading = toHeading(stretch[0]?.first.heading ?? '') || undefined;
    const total = sizeOf(stretch, language);
    const count = heading && stretches.length > 1 ? 1 : Math.max(1, Math.round(total / size));
    const parts: Part[] = [{ heading, points: [] }];
    let done = 0;
    const paragraphs = groupBy(stretch, ({ first }) => paragraphKey(first));
    // Text pasted as one great paragraph can only be cut between its sentences.
    const pieces = paragraphs.flatMap((each) =>
      sizeOf(each, language) > 2.5 * size ? each.map((point) => [point]) : [each],
    );
    for (const paragraph of pieces) {
      const length = sizeOf(paragraph, language);
      const isDue = done > 0 && done + length / 2 > (total * parts.length) / count;
      if (isDue && !paragraph[0]?.needs) parts.push({ heading: undefined, points: [] });
      parts.at(-1)?.points.push(...paragraph);
      done += length;
    }
    return parts;
  });
}

// A part that cannot be named stays under the heading before it: no heading beats a bad one.
function nameParts(parts: Part[], title: string, language: Language): Part[] {
  const textsOf = ({ points }: Part): string[][] =>
    groupBy(points, ({ first }) => paragraphKey(first)).map((paragraph) =>
      paragraph.map(({ text }) => text),
    );
  const { overview, more } = STOCK_HEADINGS[language];
  const named: Part[] = [];
  for (const part of parts) {
    const previous = named.at(-1);
    const rest = (): string =>
      parts
        .filter((other) => other !== part)
        .flatMap(textsOf)
        .flat()
        .join('\n');
    const isSameSource = previous?.points[0]?.first.sourceId === part.points[0]?.first.sourceId;
    const heading =
      part.heading ??
      inventHeading(textsOf(part), rest(), title, language) ??
      (isSameSource && (previous?.heading !== overview || part !== parts.at(-1))
        ? previous?.heading
        : more);
    named.push({ ...part, heading: heading === title && !previous ? overview : heading });
  }
  return named;
}

function mergeAlike(parts: Part[]): Part[] {
  return groupBy(parts, ({ heading = '' }) => heading.toLowerCase()).map((alike) => ({
    heading: alike[0]?.heading,
    points: alike.flatMap(({ points }) => points),
  }));
}

/** Joins the smallest neighbours until there are few enough sections. */
function mergeDown(parts: Part[], language: Language): Part[] {
  const { and } = STOCK_HEADINGS[language];
  let merged = parts;
  while (merged.length > MOST_SECTIONS) {
    const counts = merged.map(({ points }) => points.length);
    const pairs = counts.slice(1).map((count, index) => count + (counts[index] ?? 0));
    const at = pairs.indexOf(Math.min(...pairs));
    const pair = merged.slice(at, at + 2);
    const names = pair.map(({ heading = '' }) => heading);
    const heading = toHeading(
      names.join(names.join().includes(and) ? (language === 'zh' ? '、' : '; ') : and),
    );
    merged = mergeAlike(
      merged.toSpliced(at, 2, { heading, points: pair.flatMap(({ points }) => points) }),
    );
  }
  return merged;
}
