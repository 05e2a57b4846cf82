import { dirname } from 'node:path';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CheckedClaims, NewTask } from '#sdk';
import { fileOf } from '../../support/knowledge.js';
import { addDocuments, requestArticle } from './actions.js';
import { ensure, fixture, inTurn, type Path, type Site, type Work } from './site.js';

const DOCUMENTS = 10;
const CLAIMS = 50;

interface Claim {
  claim: string;
  source: string;
}

/** Words from the middle of the source: as they stand, or every other time with other figures. */
function claimOn(source: string, at: number): Claim {
  const from = (at * 7919) % (source.length - 200);
  const words = source
    .slice(from, from + 100)
    .replace(/^\w* | \w*$/g, '')
    .replace(/\s+/g, ' ');
  return { claim: at % 2 ? words : words.replace(/\d+/g, (figure) => `${figure}1`), source };
}

const manyClaims = ({ authors, scale }: Site): Claim[] =>
  authors.flatMap((one) =>
    Array.from({ length: (CLAIMS * scale) / 2 }, (_, at) => claimOn(one.text(2000), at)),
  );

const longSources = ({ authors, scale }: Site): Claim[] =>
  authors.flatMap((one) => {
    const source = one.text(Math.min(20_000 * scale, 200_000));
    return Array.from({ length: 5 }, (_, at) => claimOn(source, at));
  });

const checking =
  (
    claimsFor: (site: Site) => Claim[],
    check: (site: Site, claims: Claim[]) => Promise<CheckedClaims>,
  ) =>
  (site: Site): Work => {
    const claims = claimsFor(site);
    return async () =>
      ensure((await check(site, claims)).items.length === claims.length, 'verdicts');
  };

const byRest = ({ client }: Site, claims: Claim[]): Promise<CheckedClaims> =>
  client.checkCitations({ claims });

const byMcp = ({ mcp }: Site, claims: Claim[]): Promise<CheckedClaims> =>
  mcp.call('check_citations', { claims });

const textsFor = ({ authors, scale }: Site): string[] =>
  authors.flatMap((one) => Array.from({ length: (DOCUMENTS * scale) / 2 }, () => one.text(20_000)));

const newBase = async (site: Site): Promise<string> =>
  (await site.client.knowledge.createBase({ name: site.authors[0]?.words(5) ?? '' })).id;

async function searchable(
  { client: { knowledge }, authors }: Site,
  id: string,
  count: number,
): Promise<void> {
  while ((await knowledge.getBase(id)).documents.processing > 0) await sleep(50);
  ensure((await knowledge.getBase(id)).documents.ready === count, 'every document to be ready');
  await inTurn(authors, async ({ topic }) =>
    ensure((await knowledge.search(id, { q: topic })).items[0], topic),
  );
}

async function ingest(site: Site, texts: readonly string[]): Promise<string> {
  const id = await newBase(site);
  const files = texts.map((text, at) => fileOf(`${at}.md`, text));
  for (let from = 0; from < files.length; from += 25) {
    await site.client.knowledge.addFiles(id, files.slice(from, from + 25));
  }
  await searchable(site, id, texts.length);
  return id;
}

const ingesting = (textsOf: (site: Site) => string[]): Path['via'] => ({
  REST(site) {
    const texts = textsOf(site);
    return () => ingest(site, texts);
  },
  async CLI(site) {
    const [id, texts, stem] = [await newBase(site), textsOf(site), site.path('text')];
    for (const [at, text] of texts.entries()) writeFileSync(`${stem}${at}.md`, text);
    return async () => {
      await site.cli('knowledge', 'add', id, dirname(stem));
      await searchable(site, id, texts.length);
    };
  },
  async UI(site) {
    const [id, texts] = [await newBase(site), textsOf(site)];
    return site.onScreen(`/knowledge/${id}`, async (page) => {
      await addDocuments(page, texts);
      await searchable(site, id, texts.length);
    });
  },
});

/** With a question in each language that one of its documents answers. */
const base = fixture(async (site) => {
  const texts = textsFor(site);
  const questions = [texts[0], texts.at(-1)].map((text = '') => text.slice(0, 60));
  return { id: await ingest(site, texts), questions };
});

const searching =
  (search: (site: Site, baseId: string, q: string) => Promise<unknown>) =>
  async (site: Site): Promise<Work> => {
    const { id, questions } = await base(site);
    return () => inTurn(questions, (question) => search(site, id, question));
  };

const fromBase = (id: string, brief: string): NewTask => ({
  brief,
  referenceScope: { bases: [id] },
  confirmOutline: false,
});

export const SOURCE_PATHS: readonly Path[] = [
  {
    name: 'Check many citations',
    input: `${CLAIMS} claims`,
    via: {
      REST: checking(manyClaims, byRest),
      MCP: checking(manyClaims, byMcp),
    },
  },
  {
    name: 'Check citations of long sources',
    input: '20,000 characters',
    via: { REST: checking(longSources, byRest), MCP: checking(longSources, byMcp) },
  },
  {
    name: 'Ingest many documents',
    input: `${DOCUMENTS} of 20,000 characters`,
    via: ingesting(textsFor),
  },
  {
    name: 'Ingest a long document',
    input: '100,000 characters',
    via: ingesting(({ authors, scale }) => authors.map((one) => one.text(100_000 * scale))),
  },
  {
    name: 'List documents',
    input: `${DOCUMENTS} documents`,
    via: {
      async REST(site) {
        const { id } = await base(site);
        return () => site.client.knowledge.listDocuments(id);
      },
      async CLI(site) {
        const { id } = await base(site);
        return () => site.cli('knowledge', 'list', id);
      },
      UI: async (site) =>
        site.screen(`/knowledge/${(await base(site)).id}`, 'main a[href*="/documents/"]'),
    },
  },
  {
    name: 'Search knowledge',
    input: `${DOCUMENTS} documents`,
    via: {
      REST: searching(({ client }, id, q) => client.knowledge.search(id, { q })),
      MCP: searching(({ mcp }, baseId, q) => mcp.call('search_knowledge', { baseId, q })),
      CLI: searching((site, id, q) => site.cli('knowledge', 'search', id, q)),
      async UI(site) {
        const {
          id,
          questions: [q = ''],
        } = await base(site);
        const query = new URLSearchParams({ tab: 'search', q });
        return site.screen(
          `/knowledge/${id}?${query.toString()}`,
          '[aria-label="Passages found"] li',
        );
      },
    },
  },
  {
    name: 'Write from a knowledge base',
    input: `${DOCUMENTS} documents`,
    via: {
      REST: searching((site, id, brief) => site.run(fromBase(id, brief))),
      MCP: searching((site, id, brief) => site.runByMcp(fromBase(id, brief))),
      CLI: searching((site, id, brief) => site.write('--base', id, '--', brief)),
      async UI(site) {
        const {
          id,
          questions: [brief = ''],
        } = await base(site);
        const { name } = await site.client.knowledge.getBase(id);
        return site.onScreen('/tasks/new', (page) =>
          requestArticle(page, { brief }, { base: name }),
        );
      },
    },
  },
];
