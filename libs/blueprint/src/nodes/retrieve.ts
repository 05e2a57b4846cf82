import { inParallel } from '#engine';
import {
  asQuery,
  Expedition,
  Holdings,
  searchBases,
  searchWeb,
  sourceIds,
  sourceSlot,
} from '#research';
import { takeNamed, takePages, takePassages } from '#research';
import { hashValue } from '#text';
import { designOf, revisionsAt } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import type { Node } from './node.js';

/** A tool that fails is noted, and the work goes on: the domain brief is only evidence. */
export const retrieve: Node = async (run) => {
  const { task } = run;
  const planned = designOf(task).get('queries');
  if (!task.scope || !planned) throw new Error('There is nothing to search for');
  const from = revisionsAt(task, ['queries', ...sourceIds(task).map((id) => sourceSlot(id).key)]);
  const queries = [...new Set(planned.queries.map(asQuery).filter(Boolean))];
  const [expedition, holdings] = [new Expedition(run, task.scope, queries), new Holdings(task)];

  const [inBases, onWeb] = [searchBases(expedition, 0), searchWeb(expedition)];
  await inParallel<Promise<unknown>, unknown>([inBases, onWeb], (search) => search);
  const { leads, documents } = await inBases;
  if (takePassages(leads, documents, holdings).length === 0) await takeNamed(expedition, holdings);
  await takePages(expedition, await onWeb, holdings);

  const { problems } = expedition;
  run.saveTogether([
    ...holdings.added.map((content) => ({
      slot: sourceSlot(content.id),
      content,
      by: 'queries',
      from: [],
    })),
    { slot: slots.search, content: { queries: hashValue(planned), problems }, by: 'queries', from },
  ]);
  return {
    'sources found': holdings.added.length,
    'tool failures': problems.filter(({ failed }) => failed).length,
  };
};
