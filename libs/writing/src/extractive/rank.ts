import { scoreByRelevance } from '#text';
import { groupBy } from './group-by.js';
import type { Point } from './points.js';
import { isTableRow, paragraphKey } from './prose.js';

/**
 * The points, best first. Authors put what matters first, in a source, under a heading and in a
 * paragraph, and paragraphs read best from their start, so place counts as well as relevance.
 */
export function rankPoints(points: Point[], query: string): Point[] {
  const paragraphs = groupBy(points, ({ first }) => paragraphKey(first));
  const scores = scoreByRelevance(
    query,
    paragraphs.map((paragraph) =>
      [paragraph[0]?.first.heading, ...paragraph.map(({ text }) => text)].join('\n'),
    ),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  const ownScores = scoreByRelevance(
    query,
    points.map(({ text }) => text),
  );
  const ownBest = ownScores.reduce((most, score) => Math.max(most, score), 0) || 1;
  const worth = new Map(
    points.map((point, index) => [point, (0.3 * (ownScores[index] ?? 0)) / ownBest]),
  );
  const add = (point: Point, amount: number): void =>
    void worth.set(point, (worth.get(point) ?? 0) + amount);

  const seen = new Map<string, number>();
  const placeIn = (key: string): number => {
    const place = seen.get(key) ?? 0;
    seen.set(key, place + 1);
    return place;
  };
  paragraphs.forEach((paragraph, index) => {
    const { sourceId, heading } = paragraph[0]?.first ?? {};
    const lead = placeIn(JSON.stringify([sourceId])) === 0 ? 0.5 : 0;
    const opening = 0.4 / (1 + placeIn(JSON.stringify([sourceId, heading])));
    paragraph.forEach((point, place) => {
      const flow = isTableRow(point.first) ? 0 : 0.6 / (1 + place / 2);
      add(point, (scores[index] ?? 0) / best + lead / (1 + place) + opening + flow);
    });
  });
  return points.toSorted((a, b) => (worth.get(b) ?? 0) - (worth.get(a) ?? 0));
}
