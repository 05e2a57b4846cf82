import { inParallel } from '#engine';
import { snippetOf, type Expedition, type Lead } from '#research';
import { estimateTokens } from '#text';
import { selector } from '../agents/selector/selector.js';
import { describeAssignment } from '../agents/variables.js';
import { toBuckets } from '../research/buckets.js';
import { assignmentOf } from '../slots.js';
import { count, shortened } from '../wording.js';

export const RESULTS_IN_A_LOT = 10;
const REPLY_OVERHEAD = 100;

/** Those that an agent takes to be about the subject. */
export async function chooseLeads(
  { run, queries }: Expedition,
  leads: readonly Lead[],
): Promise<Set<Lead>> {
  const assignment = assignmentOf(run.task);
  const shown = leads.map((lead) => ({
    lead,
    heading: shortened(lead.heading, 150),
    text: run.extractive ? lead.text : snippetOf(lead.text, queries),
  }));
  const room = run.room(selector) - estimateTokens(describeAssignment(assignment)) - REPLY_OVERHEAD;
  const chosen = await inParallel(toBuckets(shown, room, RESULTS_IN_A_LOT), async (lot) => {
    const results = lot.map(({ lead, heading, text }, index) => ({
      id: `R${index + 1}`,
      group: lot.findIndex((other) => other.lead.group === lead.group),
      heading,
      text,
    }));
    const purpose = `Choosing among ${count(lot.length, 'search result')}`;
    const { results: ids } = await run.ask(selector, { assignment, results }, purpose);
    return lot.filter((_, index) => ids.includes(`R${index + 1}`));
  });
  return new Set(chosen.flat().map(({ lead }) => lead));
}
