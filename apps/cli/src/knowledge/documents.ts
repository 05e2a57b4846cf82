import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Settings } from '#config';
import { parseOrRefuse } from '#errors';
import { DocumentFilter, Documents, documentsProjection, ListDocuments } from '#knowledge';
import { noSuchDocument, SearchBase, SearchRequest, summaryOf } from '#knowledge';
import { WithdrawalRequest, WithdrawDocument, type DocumentSummary } from '#knowledge';
import { withPlatform } from '#platform';
import { Recaller } from '#recall';
import { Projections } from '#projections';
import { oneLine } from '#text';
import { tellOfMore } from '../listing.js';
import type { Common } from '../subcommand.js';
import { printable, table, tell } from '../terminal.js';
import { baseIdOf, caller } from './bases.js';
import type { WithdrawOptions } from './commands.js';

export async function listDocuments(
  settings: Settings,
  base: string,
  { json, ...options }: Common,
): Promise<void> {
  const filter = parseOrRefuse(DocumentFilter, options);
  const page = await withPlatform(settings, async (context) => {
    const query = new ListDocuments(await baseIdOf(context, base), filter, caller);
    await context.get(Projections).catchUp([documentsProjection.name]);
    return context.get(QueryBus).execute(query);
  });
  if (json) return console.log(JSON.stringify(page));
  if (page.items.length === 0) return tell('There are no such documents.');
  console.log(table([['DOCUMENT', 'STATUS', 'DATE', 'TITLE'], ...page.items.map(toRow)]));
  tellOfMore(page);
}

function toRow({ id, status, withdrawal, date, title, error }: DocumentSummary): string[] {
  const standing = withdrawal ? (withdrawal.supersededBy ? 'superseded' : 'withdrawn') : status;
  return [id, standing, date ?? '-', oneLine(error ? `${title}: ${error}` : title)];
}

export async function search(
  settings: Settings,
  base: string,
  q: string,
  { json, ...options }: Common,
): Promise<void> {
  const request = parseOrRefuse(SearchRequest, { q, ...options });
  const results = await withPlatform(settings, async (context) =>
    context.get(QueryBus).execute(new SearchBase(await baseIdOf(context, base), request, caller)),
  );
  if (json) return console.log(JSON.stringify(results));
  const hits = results.items.map(({ title, heading, page, documentId, score, text }, index) => {
    const place = [...new Set([title, ...(heading?.split(' > ') ?? [])]), page && `page ${page}`]
      .filter(Boolean)
      .join(' › ');
    const facts = `${documentId}, score ${score.toPrecision(3)}`;
    return `${index + 1}. ${oneLine(place)} (${facts})\n   ${oneLine(text)}`;
  });
  if (hits.length > 0) console.log(printable(hits.join('\n\n')));
  else tell('Nothing matches.');
  for (const note of results.notes) tell(note);
}

export async function withdraw(
  settings: Settings,
  documentId: string,
  { json, ...options }: WithdrawOptions,
): Promise<void> {
  const request = parseOrRefuse(WithdrawalRequest, options);
  const document = await withPlatform(settings, async (context) => {
    const find = async (): Promise<DocumentSummary> => {
      const found = await context.get(Documents).find(documentId);
      if (!found) throw noSuchDocument();
      return summaryOf(found);
    };
    const address = { baseId: (await find()).baseId, documentId };
    await context.get(CommandBus).execute(new WithdrawDocument(address, request, caller));
    await context.get(Recaller).settleOne(documentId);
    return find();
  });
  if (json) return console.log(JSON.stringify(document));
  const { withdrawal, title } = document;
  const state = withdrawal
    ? `is withdrawn: ${withdrawal.reason}`
    : 'will be withdrawn once the other document is ready.';
  console.log(printable(`${oneLine(title)} ${state}`));
}
