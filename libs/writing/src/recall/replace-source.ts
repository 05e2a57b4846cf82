import { passagesOf } from '#research';
import type { Retriever } from '#retrieval';
import { latest, required, type Edit, type Task } from '#tasks';
import type { Source } from '../evidence.js';
import { frameOf } from '../frame.js';
import { cardsOf, slots, sourceIds, writtenSections } from '../slots.js';
import { shortened } from '../wording.js';
import { relianceOn } from './reliance.js';

const PASSAGES_FOR_A_CARD = 2;

/** A successor, cut to what it says on the points that the task took from the `old` sources. */
export async function excerptFor(
  task: Task,
  old: readonly Source[],
  successor: Omit<Source, 'id'>,
  retriever: Pick<Retriever, 'closest'>,
): Promise<Omit<Source, 'id'>> {
  const cards = [...cardsOf(task).values()].filter(({ sourceId }) =>
    old.some(({ id }) => id === sourceId),
  );
  const points = cards.length > 0 ? cards.map(({ text }) => text) : [task.brief];
  const whole = { text: successor.text, pages: successor.pages ?? null };
  const spans = await retriever.closest(whole, points, PASSAGES_FOR_A_CARD);
  return { ...successor, ...passagesOf(whole, spans) };
}

/** Removes sources that have been withdrawn, and adds the excerpt of their successor. */
export function replaceSource(
  task: Task,
  old: readonly Source[],
  reason: string,
  successor: Omit<Source, 'id'> | null,
): Edit {
  const replaces = old.map(({ id }) => id);
  const removals = [
    ...replaces.map((id) => ({ slot: slots.source(id), content: null })),
    ...spare(task, replaces),
  ];
  const summary = `Withdrew the source “${old[0]?.title}”`;
  if (!successor) return { summary: `${summary}: ${shortened(reason, 500)}`, changes: removals };

  const id = String(sourceIds(task).length + 1);
  const content: Source = {
    ...successor,
    id,
    replaces,
    ...(old.every(({ aside }) => aside) && { aside: true }),
  };
  return {
    summary: `${summary} for “${successor.title}”: ${shortened(reason, 500)}`,
    changes: [...removals, { slot: slots.source(id), content }],
  };
}

/** Only once the draft has been finished. Until then its sections are still the agents' to mend. */
function spare(task: Task, gone: readonly string[]): Edit['changes'] {
  if (!latest(task, slots.plan)) return [];
  const relying = relianceOn(task, gone).map(({ id }) => id);
  const others = writtenSections(task).filter(({ id }) => !relying.includes(id));
  return [
    {
      slot: slots.spared,
      content: Object.fromEntries(others.map(({ id, text }) => [id, text.revision])),
    },
  ];
}

/** The changes for a fork that is to correct a published task: it keeps the title that went out. */
export function correctionOf(task: Task): { outline?: { title: string } } {
  const hasTitle = frameOf(task).layout !== 'plain';
  return hasTitle ? { outline: { title: required(task, slots.plan).content.title } } : {};
}
