import { agentAuthor, isPerson, latest, revisionsOf, type Task } from '#tasks';
import { isHandwritten } from '../draft/authorship.js';
import { citedIds } from '../draft/markers.js';
import { slots, writtenSections } from '../slots.js';

/** A person has edited the outliner's latest proposal. */
function isOutlineEdited(task: Task): boolean {
  const last = revisionsOf(task, slots.outline).findLast(
    ({ author }) => isPerson(author) || author === agentAuthor('outline'),
  );
  return last !== undefined && isPerson(last.author);
}

/** A new outline has new sections, so it would lose what a person did to this one or in it. */
export function holdsPersonsWork(task: Task): boolean {
  return (
    isOutlineEdited(task) ||
    writtenSections(task).some(
      ({ id }) => latest(task, slots.instruction(id)) ?? isHandwritten(task, id),
    )
  );
}

/** The cards without which a person's text would lose its sources, or their outline its sections. */
export function cardsInPersonsWork(task: Task): string[] {
  const planned = holdsPersonsWork(task) ? latest(task, slots.outline)?.content.sections : [];
  const cited = writtenSections(task)
    .filter(({ id }) => isHandwritten(task, id))
    .flatMap(({ text }) => citedIds(text.content));
  return [...(planned ?? []).flatMap(({ cards }) => cards), ...cited];
}
