import { inParallel } from '#engine';
import { Erased } from '#event-log';
import { ragSearch, type KeptDocument, type Passage, type References } from '#tools';
import { canonicalUrl } from '#web';
import { groupBy } from './group-by.js';
import type { Expedition } from './expedition.js';
import type { Holdings } from './holdings.js';
import { inTurns, isInRange, mayAnswer, passageLead, type Lead } from './leads.js';
import { openingOf, passagesOf, type Span } from './passages.js';
import type { Source } from './sources.js';

const HITS_FOR_A_QUERY = 8;
const MOST_LEADS = 30;
const MOST_PASSAGES = 16;

type Readable = KeptDocument & { readonly text: string };
export type Documents = ReadonlyMap<string, Readable>;

export async function searchBases(
  expedition: Expedition,
  retry: number,
  keeps = mayAnswer,
): Promise<{ leads: Lead<Passage>[]; documents: Documents }> {
  const { run, scope, queries } = expedition;
  const single = scope.documents.filter(({ baseId }) => !scope.bases.includes(baseId));
  const places = [
    { baseIds: scope.bases },
    {
      baseIds: [...new Set(single.map(({ baseId }) => baseId))],
      documentIds: single.map(({ id }) => id),
    },
  ].filter(({ baseIds }) => baseIds.length > 0);
  const common = { from: scope.from ?? undefined, to: scope.to ?? undefined, retry };
  const lists = await inParallel(
    places.flatMap((place) => queries.map((text) => ({ text, ...place }))),
    async (search) => {
      const input = { ...search, ...common, limit: HITS_FOR_A_QUERY };
      const purpose = `Searching the knowledge bases for “${search.text}”`;
      const { hits = [], notes = [] } = (await expedition.attempt(ragSearch, input, purpose)) ?? {};
      expedition.note(ragSearch, notes);
      return hits.map(passageLead).filter((lead) => keeps(search.text, lead));
    },
  );
  const leads = inTurns(lists).slice(0, MOST_LEADS);
  const ids = leads.map(({ group }) => group);
  const documents = await readable(run.references, ids);
  return { leads: leads.filter(({ group }) => documents.has(group)), documents };
}

/** One source for each document, with those of its chosen passages that the task lacks. */
export function takePassages(
  chosen: readonly Lead<Passage>[],
  documents: Documents,
  holdings: Holdings,
): string[] {
  const taken = chosen.slice(0, MOST_PASSAGES);
  const fresh = taken
    .map(({ found }) => found)
    .filter(({ documentId, text }) => !holdings.hasPassage(documentId, text));
  for (const passages of groupBy(fresh, ({ documentId }) => documentId)) {
    const id = passages[0]?.documentId ?? '';
    const document = documents.get(id);
    if (document) holdings.add(toSource(id, document, passages));
  }
  return taken.map(({ key }) => key);
}

/** For a brief that gives nothing to search by, such as "Summarise this report". */
export async function takeNamed({ run, scope }: Expedition, holdings: Holdings): Promise<void> {
  const ids = scope.documents.map(({ id }) => id);
  for (const [id, document] of await readable(run.references, ids)) {
    if (isInRange(document.date, scope)) {
      holdings.add(toSource(id, document, [openingOf(document.text)]));
    }
  }
}

/** As they are now. A logged result may name one that has been withdrawn or erased since. */
async function readable(references: References, ids: readonly string[]): Promise<Documents> {
  const documents = new Map<string, Readable>();
  for (const id of new Set(ids)) {
    const document = await references.library.document(id).catch((error: unknown) => {
      if (!(error instanceof Erased)) throw error;
    });
    if (!document?.text || document.withdrawal) continue;
    if (document.url && (await references.isWithdrawn(canonicalUrl(document.url)))) continue;
    documents.set(id, { ...document, text: document.text });
  }
  return documents;
}

function toSource(documentId: string, document: Readable, spans: Span[]): Omit<Source, 'id'> {
  const { title, url, date, baseId } = document;
  return {
    title,
    ...passagesOf(document, spans),
    url: url ?? undefined,
    date: date ?? undefined,
    origin: { kind: 'document', documentId, baseId },
  };
}
