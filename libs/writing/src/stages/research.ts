import { TaskFailure, type Stage } from '#engine';
import { madeFrom, required } from '#tasks';
import { researcher } from '../agents/researcher/researcher.js';
import type { Assignment } from '../assignment.js';
import { searchSources } from '../search/search-sources.js';
import { slots, sourcesOf } from '../slots.js';
import { count, titlesOf } from './common.js';

export const research: Stage = {
  status: 'researching',
  async work(run) {
    const assigned = required(run.task, slots.assignment);
    const assignment = assigned.content;
    const sources = sourcesOf(run.task);
    const excerpts = await run.use(
      searchSources(sources.map(({ content }) => content)),
      {
        query: assignment.brief,
        maxCharacters: materialCharacters(assignment),
        sources: sources.map(({ hash }) => hash),
      },
      `Searching ${count(sources.length, 'source')}`,
    );
    if (excerpts.length === 0) throw noUsableSource('The sources hold no running text.');

    const candidates = excerpts.map((excerpt, index) => ({ id: `E${index + 1}`, ...excerpt }));
    const { relevant, missing } = await run.ask(
      researcher,
      { assignment, evidence: candidates, sourceTitles: titlesOf(sources) },
      `Choosing evidence from ${count(candidates.length, 'sentence')}`,
    );
    const content = candidates.filter(({ id }) => relevant.includes(id));
    if (content.length === 0)
      throw noUsableSource(missing || 'Nothing in them bears on the brief.');

    run.save({
      slot: slots.evidence,
      content,
      by: 'research',
      from: madeFrom(assigned, ...sources),
    });
    const used = new Set(content.map(({ sourceId }) => sourceId)).size;
    return `Kept ${count(content.length, 'sentence')} from ${count(used, 'source')}`;
  },
};

/** About four times the article, so that there is a choice, within what a prompt can hold. */
function materialCharacters({ language, targetLength }: Assignment): number {
  return Math.min(Math.max(targetLength * (language === 'zh' ? 4 : 24), 4000), 120_000);
}

function noUsableSource(why: string): TaskFailure {
  return new TaskFailure(
    'no_usable_source',
    `No usable source. ${why.slice(0, 1000).toWellFormed()}`,
  );
}
