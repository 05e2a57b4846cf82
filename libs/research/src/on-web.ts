import { inParallel } from '#engine';
import { shortened } from '#text';
import { fetchUrl, webSearch } from '#tools';
import { isUnder, rankByTrust, type WebResult } from '#web';
import type { Expedition } from './expedition.js';
import type { Holdings } from './holdings.js';
import { inTurns, isInRange, mayAnswer, pageLead, withoutUrls, type Lead } from './leads.js';
import type { Source } from './sources.js';

const RESULTS_FOR_A_QUERY = 8;
/** With this many from the preferred domains, a query goes no further. */
const ENOUGH_RESULTS = 3;
const MOST_LEADS = 20;
const MOST_PAGES = 6;

/** Most trusted first. */
export async function searchWeb(expedition: Expedition): Promise<Lead<WebResult>[]> {
  const { run, scope, queries } = expedition;
  if (!scope.web) return [];
  const { preferredDomains } = run.references.web;
  const preferred = preferredDomains.filter(
    (one) => scope.domains.length === 0 || scope.domains.some((domain) => isUnder(one, domain)),
  );
  const isAllPreferred =
    scope.domains.length > 0 && scope.domains.every((domain) => preferred.includes(domain));
  const lists = await inParallel(queries, async (text) => {
    const first = preferred.length > 0 ? await ask(expedition, text, preferred) : [];
    if (first.length >= ENOUGH_RESULTS || isAllPreferred) return first;
    return [...first, ...(await ask(expedition, text, scope.domains))];
  });
  const found = inTurns(lists).map((lead) => lead.found);
  return rankByTrust(found, preferredDomains).slice(0, MOST_LEADS).map(pageLead);
}

async function ask(
  expedition: Expedition,
  text: string,
  domains: readonly string[],
): Promise<Lead<WebResult>[]> {
  const { run, scope } = expedition;
  const input = { text, domains, from: scope.from, to: scope.to, limit: RESULTS_FOR_A_QUERY };
  const purpose = `Searching ${shortened(domains.join(', '), 100) || 'the web'} for “${text}”`;
  const { results = [], notes = [] } = (await expedition.attempt(webSearch, input, purpose)) ?? {};
  expedition.note(webSearch, notes);
  const usable = await inParallel(results, async (result) => {
    const isOutOfRange = result.date !== null && !isInRange(result.date, scope);
    return isOutOfRange || (await run.references.isWithdrawn(result.url)) ? [] : [result];
  });
  return usable
    .flat()
    .map(pageLead)
    .filter((lead) => mayAnswer(text, lead));
}

/** A page that cannot be used makes room for the next. Resolves to the keys that were tried. */
export async function takePages(
  expedition: Expedition,
  chosen: readonly Lead<WebResult>[],
  holdings: Holdings,
): Promise<string[]> {
  const waiting = chosen.slice(0, MOST_PAGES * 2);
  const tried: string[] = [];
  for (let room = MOST_PAGES; room > 0 && waiting.length > 0;) {
    const batch = waiting.splice(0, room);
    tried.push(...batch.map(({ key }) => key));
    const unread = batch.filter(({ found }) => !holdings.knowsUrl(found.url));
    const pages = (await inParallel(unread, ({ found }) => read(expedition, found))).flat();
    for (const page of pages) holdings.add(page);
    room = unread.length - pages.length;
  }
  return tried;
}

async function read(expedition: Expedition, result: WebResult): Promise<Omit<Source, 'id'>[]> {
  const { run, scope } = expedition;
  const input = { url: result.url, domains: scope.domains };
  const page = await expedition.attempt(fetchUrl, input, `Reading ${result.url}`, result.url);
  if (!page || (await run.references.isWithdrawn(page.url))) return [];
  const { url, text, pages } = page;
  const date = page.date ?? result.date;
  if (!isInRange(date, scope)) {
    const why = date === null ? 'states no date' : `is dated ${date}`;
    expedition.note(fetchUrl, [`${url} was left out, because it ${why}.`]);
    return [];
  }
  if (page.isCut) expedition.note(fetchUrl, [`Only the beginning of ${url} was read.`]);
  const title = withoutUrls(page.title ?? '') || withoutUrls(result.title) || new URL(url).hostname;
  const requestedUrl = result.url === url ? undefined : result.url;
  const stated = { pages: pages ?? undefined, date: date ?? undefined };
  return [
    { title: shortened(title, 500), text, url, requestedUrl, ...stated, origin: { kind: 'web' } },
  ];
}
