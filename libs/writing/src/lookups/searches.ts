import { z } from 'zod';
import type { Offer, Run } from '#engine';
import {
  asQuery,
  Expedition,
  Holdings,
  searchBases,
  searchWeb,
  takePages,
  takePassages,
  withoutUrls,
} from '#research';
import { basesIn, initialTask, type Scope } from '#tasks';
import type { Source } from '../evidence.js';
import type { Member } from '../scenario.js';
import type { Problem } from '../slots.js';

export interface Finds {
  readonly sources: Omit<Source, 'id'>[];
  readonly problems: Problem[];
}

const PAGES_FOR_A_QUERY = 2;

const Query = z.object({ query: z.string().min(1).describe('A few keywords.') });

type Search = (expedition: Expedition, holdings: Holdings) => Promise<unknown>;

/** With no model to choose among them, every hit is kept: a policy shares few words with a draft. */
const inBases: Search = async (expedition, holdings) => {
  const { leads, documents } = await searchBases(
    expedition,
    expedition.run.task.retries,
    () => true,
  );
  takePassages(leads, documents, holdings);
};

const onWeb: Search = async (expedition, holdings) =>
  takePages(expedition, (await searchWeb(expedition)).slice(0, PAGES_FOR_A_QUERY), holdings);

/** It ignores what the task holds, so that a resumed loop reads the same answers. */
async function find(search: Search, expedition: Expedition, finds: Finds): Promise<Source[]> {
  const holdings = new Holdings(initialTask());
  await search(expedition, holdings);
  finds.sources.push(...holdings.added.map(({ id: _id, ...source }) => source));
  finds.problems.push(...expedition.problems);
  return holdings.added;
}

/** Those of the role's own bases that the task may read. Their dates do not limit them. */
function ownScope(scope: Scope, { bases = [] }: Member): Scope {
  const allowed = basesIn({ ...scope, documents: [] });
  return {
    ...scope,
    bases: bases.filter((id) => allowed.includes(id)),
    documents: [],
    from: null,
    to: null,
  };
}

export async function searchOwnBases(
  run: Run,
  member: Member,
  queries: string[],
  finds: Finds,
): Promise<void> {
  const { scope } = run.task;
  if (!scope || !member.bases) return;
  const asked = [...new Set(queries.map(asQuery).filter(Boolean))];
  await find(inBases, new Expedition(run, ownScope(scope, member), asked), finds);
}

/** A model gives only the words. Where they are searched is the task's, and it sees no address. */
export function searchOffers(run: Run, member: Member, finds: Finds): Offer[] {
  const { scope } = run.task;
  if (!scope) return [];
  const offer = (name: string, description: string, search: Search, within: Scope): Offer => ({
    name,
    description,
    parameters: z.toJSONSchema(Query, { io: 'input' }),
    async use(args) {
      const query = asQuery(Query.safeParse(args).data?.query ?? '');
      if (query === '') return 'Give "query", a few keywords.';
      const expedition = new Expedition(run, within, [query]);
      const found = await find(search, expedition, finds);
      const texts = found.map(({ title, text }) => withoutUrls(`${title}: ${text}`));
      const hasFailed = expedition.problems.some(({ failed }) => failed);
      return texts.join('\n\n') || (hasFailed ? 'The search failed.' : 'Nothing was found.');
    },
  });
  const wide = {
    ...scope,
    bases: [...new Set([...scope.bases, ...ownScope(scope, member).bases])],
  };
  return [
    ...(wide.bases.length + wide.documents.length > 0
      ? [offer('rag_search', "Searches the team's knowledge bases.", inBases, wide)]
      : []),
    ...(scope.web
      ? [offer('web_search', 'Searches the web, and reads the best pages.', onWeb, scope)]
      : []),
  ].filter(({ name }) => member.tools?.includes(name));
}
