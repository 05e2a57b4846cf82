import { inParallel, TaskFailure, type Run, type Stage } from '#engine';
import { isOutdated, latest, madeFrom, type Revision } from '#tasks';
import { estimateTokens } from '#text';
import { planner } from '../agents/planner/planner.js';
import { researcher } from '../agents/researcher/researcher.js';
import { describeAssignment } from '../agents/variables.js';
import type { Assignment } from '../assignment.js';
import { usesTerm } from '../draft/wording-checks.js';
import type { Card, Excerpt, Source } from '../evidence.js';
import { renewCards } from '../forks/renew-cards.js';
import { toBuckets } from '../research/buckets.js';
import { classify } from '../research/classify.js';
import { searchSources } from '../research/search-sources.js';
import { hasUnreadChanges, shortfallOf } from '../research/shortfall.js';
import type { Scenario } from '../scenarios.js';
import { assignmentOf, nextCardNumber, slots, sourcesOf } from '../slots.js';
import { count, oneLine, shortened } from '../wording.js';

const OPENINGS = 6;
/** The part of the researcher's reply that is not cards. */
const REPLY_OVERHEAD = 200;

export const research: Stage = {
  status: 'researching',
  async work(run) {
    if (hasUnreadChanges(run.task)) await readSources(run);
    const shortfall = shortfallOf(run.task, run.scenario as Scenario);
    if (shortfall) throw new TaskFailure(shortfall.code, shortfall.message);
    const cards = latest(run.task, slots.research)?.content.cards ?? [];
    const used = new Set(cards.map(({ sourceId }) => sourceId)).size;
    return `Kept ${count(cards.length, 'card')} from ${count(used, 'source')}`;
  },
};

/** Reads only the sources that are new. The cards of the others stay, under the same ids. */
async function readSources(run: Run): Promise<void> {
  const { task } = run;
  const [assignment, sources] = [assignmentOf(task), sourcesOf(task)];
  const anew = isOutdated(task, slots.research);
  const before = anew ? undefined : latest(task, slots.research)?.content;
  const read = sources.map(({ content }) => content.id);
  const kept = (before?.cards ?? []).filter(({ sourceId }) => read.includes(sourceId));
  const unread = sources.filter(({ content }) => !before?.read.includes(content.id));

  const known = new Set(kept.map(({ text }) => text));
  const excerpts = (await retrieve(run, assignment, unread)).filter(
    // The extractive writer could not word a forbidden term differently.
    ({ text }) =>
      !known.has(text) &&
      !(run.extractive && assignment.forbiddenTerms.some((term) => usesTerm(text, term))),
  );
  const chosen = await choose(run, assignment, excerpts, unread);
  // A weak model may give an empty list for anything, and with no card at all the task would fail.
  const isBlank = kept.length + chosen.found.length === 0 && !chosen.missing && !run.extractive;
  const { found, missing } = isBlank
    ? await choose(run, assignment, excerpts, unread, true)
    : chosen;
  const first = nextCardNumber(run.task);
  const cards = anew
    ? renewCards(run.task, found)
    : [...kept, ...found.map((card, index) => ({ ...card, id: `E${first + index}` }))];
  const from = madeFrom(...sources);
  run.save({ slot: slots.research, content: { cards, read, missing }, by: 'research', from });
}

async function retrieve(
  run: Run,
  assignment: Assignment,
  sources: Revision<Source>[],
): Promise<Excerpt[]> {
  const contents = sources.map(({ content }) => content).filter(({ text }) => /\S/.test(text));
  if (contents.length === 0) return [];
  const openings = contents
    .slice(0, OPENINGS)
    .map(({ title, text }) => shortened(oneLine(`${title}: ${text.slice(0, 1000)}`), 160));
  const { queries } = await run.ask(planner, { assignment, openings }, 'Planning the search');
  const { brief, requiredTerms, language, targetLength } = assignment;
  return run.use(
    searchSources(contents),
    {
      queries: [...new Set([brief, ...queries, ...requiredTerms])],
      // About three times the piece, so that there is a choice.
      maxCharacters: Math.max(
        targetLength * (language === 'zh' ? 4 : 18),
        language === 'zh' ? 1500 : 4000,
      ),
      sources: sources.map(({ hash }) => hash),
    },
    `Searching ${count(contents.length, 'source')}`,
  );
}

async function choose(
  run: Run,
  assignment: Assignment,
  excerpts: Excerpt[],
  revisions: Revision<Source>[],
  again?: true,
): Promise<{ found: Omit<Card, 'id'>[]; missing: string | null }> {
  const sources = new Map(revisions.map(({ content }) => [content.id, content]));
  const sourceTitles = Object.fromEntries([...sources].map(([id, { title }]) => [id, title]));
  const room =
    run.room(researcher) - estimateTokens(describeAssignment(assignment)) - REPLY_OVERHEAD;
  const buckets = toBuckets(excerpts, room);
  const choices = await inParallel([...buckets.entries()], async ([index, bucket]) => {
    const purpose = `Choosing cards from ${count(bucket.length, 'sentence')} (${index + 1} of ${buckets.length})`;
    const choice = await run.ask(
      researcher,
      { assignment, excerpts: bucket, sourceTitles, ...(again && { again }) },
      purpose,
    );
    const found = bucket
      .filter((_, at) => choice.chosen.includes(at + 1))
      .map((excerpt) => ({
        ...excerpt,
        ...classify(excerpt.text, sources.get(excerpt.sourceId)?.primary),
      }));
    return { found, missing: choice.missing };
  });
  const missing = choices.map((choice) => choice.missing).find(Boolean);
  return {
    found: choices.flatMap(({ found }) => found),
    missing: missing ? shortened(oneLine(missing), 500) : null,
  };
}
