import { domainToASCII } from 'node:url';
import { z } from 'zod';
import { baseUrl, headerSafe, wholeNumber } from './formats.js';

/** As a person may write one: in any case or script, or as the address of its home page. */
export const Domain = z
  .string()
  .max(253)
  .overwrite((text) => text.trim().replace(/^(https?:\/\/)?(\*?\.)?|\.?\/?$/gi, ''))
  // Dropping a path would widen what was asked for, so one stays and is refused.
  .overwrite((text) => (/[/?#\\]/.test(text) ? text : domainToASCII(text)))
  .refine((text) => /^[\w-]+(\.[\w-]+)*$/.test(text), 'must be a domain, such as example.org');

const HOST = /^((\*\.)?[\w-]+(\.[\w-]+)*|\[[\da-f:]+\])(:\d{1,5})?$/;

export const listOf = (item: z.ZodType<string, string>, error: string): z.ZodType<string[]> =>
  z.string().transform((text, context) => {
    const { data } = z.array(item).safeParse(text.split(/[\s,]+/).filter(Boolean));
    if (!data) context.addIssue(error);
    return data ?? z.NEVER;
  });

export const Hosts = listOf(
  z.string().toLowerCase().regex(HOST),
  'must be hosts, such as wiki.corp.example,*.docs.example,10.0.0.7:8080',
).default([]);

const HOSTED = { tavily: 'https://api.tavily.com', firecrawl: 'https://api.firecrawl.dev' };

export const WebVariables = z.object({
  WEB_SEARCH_PROVIDER: z
    .enum(['tavily', 'firecrawl', 'searxng'], 'must be tavily, firecrawl or searxng')
    .optional()
    .describe('The service that searches the web. If unset, no task can.'),
  WEB_SEARCH_API_BASE: baseUrl
    .optional()
    .describe("That service's URL. By default it is the hosted one."),
  WEB_SEARCH_API_KEY: headerSafe.optional().describe('Its bearer token.'),
  WEB_TIMEOUT_MS: wholeNumber(1, 600_000)
    .default(30_000)
    .describe('The deadline for one search or one page.'),
  RESEARCH_DOMAINS: listOf(Domain, 'must be domains, such as who.int,stats.gov.cn')
    .default([])
    .describe('Sites to search first and trust most, separated by commas.'),
  FETCH_ALLOW_HOSTS: Hosts.describe(
    'Private hosts that may be fetched, such as ' +
      'wiki.corp.example,*.corp.example,10.0.0.7:8080.',
  ),
  FETCH_MAX_BYTES: wholeNumber(1000, 50_000_000)
    .default(10_000_000)
    .describe('The largest page that is fetched, once unpacked.'),
});
type WebVariables = z.infer<typeof WebVariables>;

export interface SearchSettings {
  readonly provider: NonNullable<WebVariables['WEB_SEARCH_PROVIDER']>;
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
}

export interface WebSettings {
  readonly search: SearchSettings | null;
  readonly timeoutMs: number;
  readonly preferredDomains: readonly string[];
  /** Fetched even though their addresses are not public. */
  readonly allowedHosts: readonly string[];
  readonly maxPageBytes: number;
}

export function missingForWeb(given: Partial<Record<keyof WebVariables, string>>): string[] {
  const { WEB_SEARCH_PROVIDER: provider, WEB_SEARCH_API_BASE: base } = given;
  const key = given.WEB_SEARCH_API_KEY;
  if (provider === undefined) {
    const cause = base ? 'WEB_SEARCH_API_BASE' : 'WEB_SEARCH_API_KEY';
    return (base ?? key) ? [`WEB_SEARCH_PROVIDER is needed, because ${cause} is set`] : [];
  }
  // A server of one's own may take no key.
  if (base !== undefined || (provider in HOSTED && key !== undefined)) return [];
  const name = provider in HOSTED ? 'WEB_SEARCH_API_KEY' : 'WEB_SEARCH_API_BASE';
  return [`${name} is needed, because WEB_SEARCH_PROVIDER is set`];
}

export function toWeb(variables: WebVariables): WebSettings {
  const { WEB_SEARCH_PROVIDER: provider, WEB_SEARCH_API_KEY: apiKey } = variables;
  const url = variables.WEB_SEARCH_API_BASE ?? HOSTED[provider as keyof typeof HOSTED];
  return {
    search: provider ? { provider, baseUrl: url, apiKey } : null,
    timeoutMs: variables.WEB_TIMEOUT_MS,
    preferredDomains: variables.RESEARCH_DOMAINS,
    allowedHosts: variables.FETCH_ALLOW_HOSTS,
    maxPageBytes: variables.FETCH_MAX_BYTES,
  };
}
