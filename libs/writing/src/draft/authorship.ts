import { isPerson, revisionsOf, type Revision, type Task } from '#tasks';
import { slots } from '../slots.js';
import { sentencesOf } from './sentences.js';

/** For each sentence that a section has ever held, the revision in which it first stood. */
export function firstRevisions(task: Task, sectionId: string): Map<string, Revision<string>> {
  const first = new Map<string, Revision<string>>();
  for (const revision of revisionsOf(task, slots.section(sectionId))) {
    for (const { plain } of sentencesOf(revision.content)) {
      if (!first.has(plain)) first.set(plain, revision);
    }
  }
  return first;
}

/** A person made the latest revision, or one of its sentences. Only a person has it rewritten. */
export function isHandwritten(task: Task, sectionId: string): boolean {
  const revisions = revisionsOf(task, slots.section(sectionId));
  const current = revisions.at(-1);
  if (!current || !revisions.some(({ author }) => isPerson(author))) return false;
  if (isPerson(current.author)) return true;
  const first = firstRevisions(task, sectionId);
  return sentencesOf(current.content).some(({ plain }) => isPerson(first.get(plain)?.author ?? ''));
}
