import { cutTo, oneLine } from '#text';
import { canonicalUrl, isWebUrl, isWithin } from '../urls.js';
import type { Provider, WebQuery, WebResult } from './provider.js';

const MAX_URL_LENGTH = 2000;

const lineOf = (value: unknown, length: number): string =>
  typeof value === 'string' ? cutTo(oneLine(value), length) : '';

/** The usable results, each once. A provider is not relied on to have kept to the domains. */
export function tidyResults(
  items: ReturnType<Provider['read']>['items'],
  { domains, limit }: WebQuery,
): WebResult[] {
  const results = new Map<string, WebResult>();
  for (const { url: given, title, snippet, date } of items) {
    if (typeof given !== 'string' || !isWebUrl(given)) continue;
    const url = canonicalUrl(given);
    if (url.length > MAX_URL_LENGTH || results.has(url) || !isWithin(url, domains)) continue;
    results.set(url, {
      url,
      title: lineOf(title, 300),
      snippet: lineOf(snippet, 1000),
      date: dayOf(lineOf(date, 60)),
    });
  }
  return [...results.values()].slice(0, limit);
}

/** ISO 8601, or the form of an HTTP header. `Date.parse` would find a date in almost anything. */
function dayOf(text: string): string | null {
  const time = /^\w{3}, \d\d \w{3} \d{4} .*GMT$/.test(text)
    ? Date.parse(text)
    : Date.parse(/^\d{4}-\d\d-\d\d/.exec(text)?.[0] ?? '');
  return Number.isNaN(time) ? null : new Date(time).toISOString().slice(0, 10);
}
