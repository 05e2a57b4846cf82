import { z } from 'zod';
import type { ForkChanges, ForkPlan } from '#engine';
import { parseOrRefuse } from '#errors';
import { agentAuthor, latest, publication, revisionsOf, type Slot, type Task } from '#tasks';
import { hashValue } from '#text';
import { scoutFor } from '../agents/scout/scout.js';
import { settleAssignment } from '../assignment.js';
import { isDrafted, isHandwritten } from '../draft/authorship.js';
import { changeRequests } from '../draft/due.js';
import { changeOutline } from '../editing/outline-edits.js';
import { outlineChanges } from '../editing/requests.js';
import { hasNewFrame } from '../frame.js';
import { unusedPictures } from '../planning/arrangement.js';
import { ArticleRequest, checkOptions } from '../request.js';
import { membersOf, type Member, type Scenario } from '../scenario.js';
import { slots, writtenSections } from '../slots.js';
import { holdsPersonsWork } from './persons-work.js';

/** What a fork of an article takes besides a brief, models and prompts. */
export const ArticleFork = ArticleRequest.omit({ sources: true, draft: true }).extend({
  outline: z.strictObject(outlineChanges).optional().describe('As for edit-outline.'),
});

export function planFork(task: Task, changes: ForkChanges): ForkPlan {
  const { outline, ...given } = parseOrRefuse(ArticleFork, changes.fields);
  const scenario = changes.scenario as Scenario;
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  const options = { ...task.options, ...Object.fromEntries(defined) };
  checkOptions(options, scenario);
  const edit = outline ? changeOutline(task, outline) : null;
  const recast = (...roles: string[]): boolean => roles.some((role) => changes.roles.has(role));
  const ids = (...kinds: Member['kind'][]): string[] =>
    membersOf(scenario, ...kinds).map(({ id }) => id);
  const [early, late] = [ids('research', 'outline', 'write'), ids('transform', 'review')];
  const looksAgain = (id: string): boolean => recast(scoutFor(id).role);

  // Each stage that runs again takes the later ones with it. Their unchanged steps cost nothing.
  const assignment = hashValue(settleAssignment(changes.brief, options, scenario));
  const assign = assignment !== latest(task, slots.assignment)?.hash;
  const research =
    assign || recast('queries', 'select', ...ids('research')) || early.some(looksAgain);
  const reoutline = scenario.roles.includes('outline')
    ? (research || recast('outline')) && !edit && !holdsPersonsWork(task)
    : research && !isDrafted(task);
  const write = research || reoutline || recast(...ids('write', 'transform'));
  const rewrite = recast('rewrite') || (recast('supervisor') && changeRequests(task).length > 0);
  const sections = sectionIds(task).filter(
    (id) => !isHandwritten(task, id) && (write || (rewrite && wasRewritten(task, id))),
  );
  const lookups = [...(research ? early : []), ...late.filter((id) => write || looksAgain(id))];
  const isRejudged = recast('judge', ...ids('review')) || hasNewFrame(task, scenario);
  const review = write || sections.length + lookups.length > 0 || edit !== null || isRejudged;
  const lead = scenario.roles.includes('lead') && (review || recast('lead'));

  const work: [boolean, string[], Slot<unknown>[]][] = [
    [assign, ['supervisor'], [slots.assignment]],
    [lookups.length > 0, ['lookup'], lookups.map(slots.lookup)],
    [research, ['research'], [slots.search, slots.research]],
    [reoutline, ['outline'], [slots.outline]],
    [write || sections.length > 0, ['write', 'transform', 'rewrite'], sections.map(slots.section)],
    [review, ['review'], [slots.review]],
    [lead, ['lead'], [slots.lead]],
    [review || lead || recast('publish'), ['publish'], [slots.plan, publication]],
  ];
  const due = work.filter(([isDue]) => isDue);
  return {
    options,
    stages: due.flatMap(([, stages]) => stages),
    outdated: due.flatMap(([, , made]) => made),
    withheld: [slots.waivers, ...unusedPictures(task)],
    resets: roundAfter(task, sections),
    edit,
  };
}

/** Those that have left the outline too, since restoring an earlier one brings them back. */
function sectionIds(task: Task): string[] {
  return [...task.artifacts.keys()].flatMap((key) => /^section:(.+)/.exec(key)?.[1] ?? []);
}

function wasRewritten(task: Task, id: string): boolean {
  return revisionsOf(task, slots.section(id)).at(-1)?.author === agentAuthor('rewrite');
}

/** What people asked of the old text of these sections is asked of the new. */
function roundAfter(task: Task, redone: readonly string[]): ForkPlan['resets'] {
  const round = latest(task, slots.round)?.content;
  if (!round || !writtenSections(task).some(({ id }) => redone.includes(id))) return [];
  const served = Object.entries(round.instructed).filter(([id]) => !redone.includes(id));
  const content = { ...round, number: 0, answered: null, instructed: Object.fromEntries(served) };
  return [{ slot: slots.round, content, author: agentAuthor('supervisor') }];
}
