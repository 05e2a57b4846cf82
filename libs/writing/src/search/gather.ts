import { inParallel, type Run } from '#engine';
import {
  asQuery,
  Expedition,
  Holdings,
  readSubject,
  searchBases,
  searchWeb,
  takeNamed,
  takePages,
  takePassages,
  type Lead,
} from '#research';
import { madeFrom, required, type Scope } from '#tasks';
import { planQueries } from '../research/plan-queries.js';
import { assignmentOf, slots, sourceIds, sourcesOf, type Search } from '../slots.js';
import { count } from '../wording.js';
import { chooseLeads } from './choose-leads.js';

/** Runs the rounds that have no outcome, and makes what they find the task's sources. */
export async function gather(run: Run, scope: Scope, due: Search | 'unplanned'): Promise<void> {
  const search = due === 'unplanned' ? await plan(run) : due;
  const { task } = run;
  // If a person removes one meanwhile, this is decided again.
  const from = madeFrom(...sourceIds(task).map((id) => required(task, slots.source(id))));
  const holdings = new Holdings(task);
  const rounds: Search['rounds'][number][] = [];
  for (const { queries, outcome } of search.rounds) {
    const earlier = rounds.flatMap((round) => round.outcome?.tried ?? []);
    const expedition = new Expedition(run, scope, queries);
    const tried = outcome?.tried ?? (await explore(expedition, holdings, earlier, search));
    rounds.push({ queries, outcome: outcome ?? { tried, problems: expedition.problems } });
  }
  const found = holdings.added.map((content) => ({ slot: slots.source(content.id), content }));
  run.saveTogether([
    ...found.map((source) => ({ ...source, by: 'research', from: [] })),
    { slot: slots.search, content: { ...search, rounds }, by: 'research', from },
  ]);
}

/** The subject stands for the brief, which may hold much that no search service needs to see. */
async function plan(run: Run): Promise<Search> {
  const assignment = assignmentOf(run.task);
  const given = sourcesOf(run.task).flatMap(({ content }) => (content.origin ? [] : content));
  const planned = run.extractive ? [] : await planQueries(run, assignment, given);
  const queries = [readSubject(assignment.brief).phrase, ...planned].map(asQuery).filter(Boolean);
  const round = { queries: [...new Set(queries)], outcome: null };
  return { rounds: [round], retries: run.task.retries, refreshes: 0 };
}

/**
 * Only its last step looks at what the task holds, so a round that is run again asks the same
 * questions and finds their answers in the log.
 */
async function explore(
  expedition: Expedition,
  holdings: Holdings,
  earlier: readonly string[],
  { refreshes }: Search,
): Promise<string[]> {
  const [inBases, onWeb] = [searchBases(expedition, refreshes), searchWeb(expedition)];
  await inParallel<Promise<unknown>, unknown>([inBases, onWeb], (search) => search);
  const [{ leads: passages, documents }, pages] = [await inBases, await onWeb];
  const chosen = await chooseLeads(expedition, [...passages, ...pages]);
  const isWanted = (lead: Lead): boolean => chosen.has(lead) && !earlier.includes(lead.key);

  const tried = takePassages(passages.filter(isWanted), documents, holdings);
  if (tried.length + earlier.length === 0) await takeNamed(expedition, holdings);
  tried.push(...(await takePages(expedition, pages.filter(isWanted), holdings)));
  if (holdings.overflow > 0) {
    const left = `The task has no room for ${count(holdings.overflow, 'more source')}.`;
    expedition.note({ name: 'research' }, [left]);
  }
  return tried;
}
