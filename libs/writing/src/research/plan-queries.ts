import type { Run } from '#engine';
import { planner } from '../agents/planner/planner.js';
import type { Assignment } from '../assignment.js';
import type { Source } from '../evidence.js';
import { oneLine, shortened } from '../wording.js';

const OPENINGS = 6;

export async function planQueries(
  run: Run,
  assignment: Assignment,
  sources: readonly Source[],
): Promise<string[]> {
  const openings = sources
    .slice(0, OPENINGS)
    .map(({ title, text }) => shortened(oneLine(`${title}: ${text.slice(0, 1000)}`), 160));
  return (await run.ask(planner, { assignment, openings }, 'Planning the search')).queries;
}
