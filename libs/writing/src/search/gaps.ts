import type { Run } from '#engine';
import { asQuery, readSubject } from '#research';
import { required } from '#tasks';
import { sizeOf } from '../lengths.js';
import type { Proposed } from '../outline/shape.js';
import { assignmentOf, slots } from '../slots.js';
import { readResearch } from '../tools/read-research.js';

const MOST_GAPS = 4;

/** A heading such as "Overview" is not. */
const isSearchable = (topic: string): boolean => readSubject(topic).keywords.length > 0;

/**
 * What the piece needs and the cards lack: whatever the brief asks for or the outline means to say
 * that no card bears on, and sections with evidence for under half of their share of the length.
 */
export async function gapsIn(run: Run, sections: readonly Proposed[]): Promise<string[]> {
  const { brief, requiredTerms, language, targetLength } = assignmentOf(run.task);
  const [, ...aspects] = readSubject(brief).query.split('\n');
  const wanted = [...requiredTerms, ...aspects, ...sections.flatMap(({ keyPoints }) => keyPoints)];
  const topics = [...new Set(wanted)].filter(isSearchable);
  const input = { topics, research: required(run.task, slots.research).hash };
  const found =
    topics.length > 0 ? await run.use(readResearch, input, 'Looking for gaps in the evidence') : [];
  const thin = sections.filter(
    ({ cards }) => sizeOf(cards, language) < targetLength / sections.length / 2,
  );
  return [
    ...found.filter(({ cards }) => cards.length === 0).map(({ topic }) => topic),
    ...thin.map(({ heading }) => heading).filter(isSearchable),
  ];
}

/** Plans the second round. With no gap named, it reads on in the first round's results. */
export function goFurther(run: Run, gaps: readonly string[], by: string): void {
  const search = required(run.task, slots.search).content;
  const first = search.rounds[0]?.queries ?? [];
  const queries = gaps.slice(0, MOST_GAPS).map((gap) => asQuery(`${first[0] ?? ''} ${gap}`));
  const round = { queries: gaps.length > 0 ? [...new Set(queries)] : first, outcome: null };
  const content = { ...search, rounds: [...search.rounds, round], retries: run.task.retries };
  run.save({ slot: slots.search, content, by, from: [] });
}
