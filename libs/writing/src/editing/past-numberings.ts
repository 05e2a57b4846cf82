import { revisionsOf, type Task } from '#tasks';
import { numberCitations, type Numbering } from '../article/citations.js';
import { citedIds } from '../draft/markers.js';
import { slots, sourceIds, type Research, type WrittenSection } from '../slots.js';

/** How the article was numbered at each review of a section's present text, the latest first. */
export function pastNumberings(task: Task, { text }: WrittenSection): Numbering[] {
  const sources = sourceIds(task).flatMap(
    (id) => revisionsOf(task, slots.source(id))[0]?.content ?? [],
  );
  const passages = revisionsOf(task, slots.passages).at(-1)?.content ?? [];
  return revisionsOf(task, slots.review)
    .filter(({ from }) =>
      from.some(({ key, revision }) => key === text.key && revision === text.revision),
    )
    .toReversed()
    .map(({ from }) => {
      const reviewed = <Content>(prefix: string): Content[] =>
        from
          .filter(({ key }) => key.startsWith(prefix))
          .flatMap(
            ({ key, revision }) => revisionsOf<Content>(task, { key })[revision - 1]?.content ?? [],
          );
      const cards = reviewed<Research>(slots.research.key).flatMap(({ cards: found, read }) =>
        [...found, ...passages].filter(({ sourceId }) => read.includes(sourceId)),
      );
      const cited = reviewed<string>(slots.section('').key).flatMap(citedIds);
      return numberCitations(cited, new Map(cards.map((card) => [card.id, card])), sources);
    });
}
