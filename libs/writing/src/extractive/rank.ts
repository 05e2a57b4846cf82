import { groupBy } from '#research';
import { scoreByRelevance, terms } from '#text';
import type { Point } from './points.js';
import { isTableRow, opensSource, paragraphKey } from './prose.js';

/**
 * The points, best first. Authors put what matters first, in a source, under a heading and in a
 * paragraph, and paragraphs read best from their start, so place counts as well as relevance.
 */
export function rankPoints(
  points: Point[],
  query: string,
  titles: Record<string, string>,
): Point[] {
  const paragraphs = groupBy(points, ({ first }) => paragraphKey(first));
  const texts = paragraphs.map((paragraph) =>
    [paragraph[0]?.first.heading, ...paragraph.map(({ text }) => text)].join('\n'),
  );
  const scores = relative(scoreByRelevance(query, texts));
  const weight = asksForPart(query, points, titles) ? 1.5 : 0.1;

  const seen = new Map<string, number>();
  const placeIn = (...scope: unknown[]): number => {
    const key = JSON.stringify(scope);
    const place = seen.get(key) ?? 0;
    seen.set(key, place + 1);
    return place;
  };
  return paragraphs
    .flatMap((paragraph, index) => {
      const { sourceId, heading } = paragraph[0]?.first ?? {};
      const lead = placeIn(sourceId) === 0 ? 1 : 0;
      const standing = weight * (scores[index] ?? 0) + 0.6 / (1 + placeIn(sourceId, heading));
      return paragraph.map((point, place) => ({
        point,
        worth:
          standing +
          lead / (1 + 2 * place) -
          0.04 * Math.min(Math.max(0, place - 1), 12) -
          (isTableRow(point.first) ? 0.3 : 0),
      }));
    })
    .sort((a, b) => b.worth - a.worth)
    .map(({ point }) => point);
}

// When the brief asks only for what the sources are about, naming it makes no paragraph better.
function asksForPart(query: string, points: Point[], titles: Record<string, string>): boolean {
  const openings = groupBy(points, ({ first }) => first.sourceId).map(([point]) =>
    point
      ? [
          titles[point.first.sourceId],
          ...(opensSource(point.first) ? [point.first.heading, point.text] : []),
        ].join('\n')
      : '',
  );
  const general = new Set(terms(openings.join('\n')));
  const present = new Set(
    terms(points.map(({ first, text }) => `${first.heading ?? ''}\n${text}`).join('\n')),
  );
  return terms(query).some((term) => present.has(term) && !general.has(term));
}

function relative(scores: number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  return scores.map((score) => score / best);
}
