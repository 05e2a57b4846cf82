import { inParallel, type Stage } from '#engine';
import { Holdings } from '#research';
import { madeFrom, required } from '#tasks';
import { dueLookups, equipmentOf } from '../lookups/due.js';
import { lookUp } from '../lookups/look-up.js';
import { worksOnDraft, type Scenario } from '../scenario.js';
import { slots, sourceIds, type Lookup } from '../slots.js';
import { count } from '../wording.js';

/**
 * Makes what roles find with their tools the task's sources. What is found for a draft is set aside:
 * a person can cite it, but research does not fit a reviewer's policies into the piece.
 */
export const lookup: Stage = {
  status: 'researching',
  async work(run) {
    const [{ task }, scenario] = [run, run.scenario as Scenario];
    const early = dueLookups(task, scenario, 'evidence');
    const members = early.length > 0 ? early : dueLookups(task, scenario, 'draft');
    // If a person removes one meanwhile, this is decided again.
    const from = madeFrom(...sourceIds(task).map((id) => required(task, slots.source(id))));
    const results = await inParallel(members, async (member) => ({
      member,
      ...(await lookUp(run, task, member)),
    }));

    const holdings = new Holdings(task);
    const records = results.map(({ member, sources, problems }) => {
      const mark = worksOnDraft(member) ? { aside: true as const } : {};
      const usable = sources.filter(({ text }) => /\S/.test(text));
      const ids = usable.flatMap((source) => holdings.add({ ...source, ...mark }) ?? []);
      const content: Lookup = {
        sources: [...new Set(ids)],
        problems,
        equipment: equipmentOf(member),
        retries: task.retries,
      };
      return { slot: slots.lookup(member.id), content, by: member.id, from };
    });
    const found = holdings.added.map((content) => {
      const finder = records.find((record) => record.content.sources.includes(content.id));
      return { slot: slots.source(content.id), content, by: finder?.by ?? 'research', from: [] };
    });
    run.saveTogether([...found, ...records]);
    const failures = results.flatMap(({ problems }) => problems.filter(({ failed }) => failed));
    const despite =
      failures.length > 0 ? `, despite ${count(failures.length, 'tool failure')}` : '';
    const left = holdings.overflow > 0 ? `, and had no room for ${holdings.overflow} more` : '';
    return `Found ${count(found.length, 'source')}${left}${despite}`;
  },
};
