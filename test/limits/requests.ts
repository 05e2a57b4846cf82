import { harbourTask } from '../support/sources.js';
import type { Stage } from '../support/stage.js';
import { flood, lastOf, letters, many, MIB, PARSING_MS, post, told, type Limit } from './limit.js';

const JSON_TYPE = 'application/json';
/** Nearly all that a body can hold. */
const FULL = 33_000_000;

const task = (stage: Stage, changes: object): Promise<string> =>
  post(stage, '/tasks', { ...harbourTask({ start: false }), ...changes });
const source = (length: number): object => ({ title: 'A', text: letters(length) });
const list = (item: string, count: number): string => `[${`${item},`.repeat(count - 1)}${item}]`;

async function verdict(stage: Stage, fields: object): Promise<string> {
  const { id } = await stage.server.unstarted();
  return post(stage, `/tasks/${id}/approve`, {
    approvalId: 'a',
    action: 'request_changes',
    ...fields,
  });
}

export async function basePath({ server }: Stage): Promise<string> {
  return `/knowledge-bases/${(await server.client.knowledge.createBase({ name: 'A' })).id}`;
}

const bodies = (name: string, path: string, bytes: number, names: RegExp): Limit[] =>
  [true, false].map((isStated) => ({
    name: `${name}, ${isStated ? 'of stated length' : 'in chunks'}`,
    sizes: [bytes + 1, 4000 * MIB],
    names,
    send: (stage, size) => flood(stage, path, { size, type: JSON_TYPE, isStated }),
  }));

/** Of JSON bodies, queries and headers. */
export const REQUEST_LIMITS: readonly Limit[] = [
  ...bodies('a body', '/tasks', 32 * MIB, /32 MiB/),
  ...bodies("a sign-in's body", '/auth/sign-in', 16 * 1024, /16 KiB/),
  ...bodies("a decision's body", '/tasks/a/approve', MIB, /1 MiB/),
  {
    name: 'a URL',
    sizes: [64 * 1024, MIB],
    names: /64 KiB/,
    send: ({ server }, size) => told(server.fetch(`/tasks?q=${letters(size)}`)),
  },
  {
    name: 'values in a body',
    sizes: [500_001, FULL / 3],
    names: /500,000/,
    send: (stage, size) => post(stage, '/tasks', `{"brief":"A","sources":${list('{}', size)}}`),
  },
  {
    name: 'nesting in a body',
    sizes: [101, FULL / 2],
    names: /\b100\b/,
    send: (stage, size) => post(stage, '/skills', `${'['.repeat(size)}${']'.repeat(size)}`),
  },
  {
    name: 'a brief',
    sizes: [20_001, FULL],
    names: /20,000/,
    send: (stage, size) => task(stage, { brief: letters(size) }),
  },
  {
    name: 'sources',
    sizes: [201, 160_000],
    names: /200 sources/,
    send: (stage, size) => task(stage, { sources: many(size, () => source(1)) }),
  },
  {
    name: 'sources that are all wrong',
    sizes: [201, 490_000],
    names: /200 sources/,
    send: (stage, size) => task(stage, { sources: many(size, () => ({})) }),
  },
  {
    name: 'a source',
    sizes: [2_000_001, FULL],
    names: /2,000,000/,
    send: (stage, size) => task(stage, { sources: [source(size)] }),
  },
  {
    name: 'sources together',
    sizes: [8_000_020, 32_000_000],
    names: /8,000,000/,
    send: (stage, size) => task(stage, { sources: many(20, () => source(size / 20)) }),
  },
  {
    name: 'targetLength',
    sizes: [20_001, 1e15],
    names: /20,?000/,
    send: (stage, targetLength) => task(stage, { targetLength }),
  },
  {
    name: 'a draft',
    sizes: [200_001, FULL],
    names: /200,000/,
    send: (stage, size) => task(stage, { draft: letters(size) }),
  },
  {
    name: "a draft's sections",
    sizes: [101, 20_000],
    names: /\b100\b/,
    send: (stage, size) => task(stage, { draft: `# A\n\n${'## A\nB.\n'.repeat(size)}` }),
  },
  {
    name: "a draft's cells",
    sizes: [201, 60_000],
    names: /20,000 cells/,
    send: (stage, rows) =>
      task(stage, { draft: `${'|a'.repeat(100)}|\n${'|-'.repeat(100)}|\n${'|a\n'.repeat(rows)}` }),
  },
  {
    name: "a draft's heading",
    sizes: [201, 190_000],
    names: /200 characters/,
    send: (stage, size) => task(stage, { draft: `# A\n\n## ${letters(size)}\n\nB.` }),
  },
  {
    name: 'a comment',
    sizes: [10_001, 1_000_000],
    names: /10,000/,
    send: (stage, size) => verdict(stage, { comment: letters(size) }),
  },
  {
    name: 'comments',
    sizes: [201, 70_000],
    names: /\b200\b/,
    send: (stage, size) => verdict(stage, { comments: many(size, () => ({ text: 'A' })) }),
  },
  {
    name: 'claims',
    sizes: [5001, 160_000],
    names: /5,000/,
    send: (stage, size) =>
      post(stage, '/citations/check', { claims: many(size, () => ({ claim: 'A', source: 'A' })) }),
  },
  {
    name: "a claim's source",
    sizes: [200_001, FULL],
    names: /200,000/,
    send: (stage, size) =>
      post(stage, '/citations/check', { claims: [{ claim: 'A', source: letters(size) }] }),
  },
  {
    name: 'a password',
    sizes: [1025, FULL],
    names: /1,024/,
    send: (stage, size) =>
      post(stage, '/users', {
        username: 'a',
        roles: ['author'],
        password: 'tides'.repeat(size / 5),
      }),
  },
  {
    name: 'a page of a list',
    sizes: [1001, 1e15],
    names: /1,?000/,
    send: ({ server }, size) => told(server.fetch(`/tasks?limit=${size}`)),
  },
  {
    name: 'days of figures',
    sizes: [367, 2_000_000],
    names: /366/,
    send: ({ server }, days) => {
      const to = new Date(Date.UTC(2027, 0, days)).toISOString().slice(0, 10);
      return told(server.fetch(`/figures?from=2027-01-01&to=${to}`));
    },
  },
  {
    name: 'a question',
    sizes: [2001, 60_000],
    names: /2,000/,
    send: async (stage, size) =>
      told(stage.server.fetch(`${await basePath(stage)}/search?q=${letters(size)}`)),
  },
  {
    name: 'hits of a search',
    sizes: [101, 1e15],
    names: /\b100\b/,
    send: async (stage, size) =>
      told(stage.server.fetch(`${await basePath(stage)}/search?q=a&limit=${size}`)),
  },
  {
    name: 'texts for a base',
    sizes: [1001, 160_000],
    names: /1,?000/,
    send: async (stage, size) =>
      post(stage, `${await basePath(stage)}/documents`, { documents: many(size, () => source(1)) }),
  },
  {
    name: 'a text for a base',
    sizes: [5_000_001, FULL],
    names: /5,000,000/,
    send: async (stage, size) =>
      post(stage, `${await basePath(stage)}/documents`, { documents: [source(size)] }),
  },
  {
    name: 'a catalogue',
    sizes: [8_000_001, FULL],
    names: /8,000,000/,
    send: (stage, size) => post(stage, '/catalog/import', { text: letters(size) }),
  },
  {
    name: 'a catalogue in base64',
    sizes: [8_000_001, 24_000_000],
    names: /8,000,000/,
    send: (stage, size) => post(stage, '/catalog/import', { base64: btoa(letters(size)) }),
  },
  {
    name: "a catalogue's entries",
    sizes: [1001, 330_000, 990_000],
    names: /1,?000/,
    budgetMs: PARSING_MS,
    send: (stage, size) =>
      post(stage, '/catalog/import', { text: `roles:\n${'- id: a\n'.repeat(size)}` }),
  },
  {
    name: "a catalogue's entries that are all wrong",
    sizes: [1001, 499_000, 2_600_000],
    names: /1,?000/,
    budgetMs: PARSING_MS,
    send: (stage, size) => post(stage, '/catalog/import', { text: `roles: ${list('{}', size)}` }),
  },
  {
    name: "a catalogue's aliases",
    sizes: [49, 51],
    names: /16,000,000|aliases.*100/,
    budgetMs: PARSING_MS,
    send(stage, count) {
      const aliases = (name: string): string => many(count, (at) => `k${at}: *${name}`).join(', ');
      const frontMatter = `{ a: &a ${list('a', 400_000)}, b: &b { ${aliases('a')} }, ${aliases('b')} }`;
      const text = `skills: [{ id: a, instructions: A, frontMatter: ${frontMatter} }]`;
      return post(stage, '/catalog/import', { text });
    },
  },
  {
    name: 'a glossary',
    sizes: [5001, 160_000],
    names: /5,?000/,
    send: (stage, size) =>
      post(stage, '/scenarios/article', {
        glossary: many(size, (at) => ({ zh: `茶${at}`, en: `t${at}` })),
      }),
  },
  {
    name: "a plan's pictures",
    sizes: [21, 160_000],
    names: /\b20\b/,
    send: async (stage, size) =>
      post(stage, `/tasks/${(await stage.server.unstarted()).id}/edit-plan`, {
        images: many(size, () => ({ name: `${'0'.repeat(32)}.png`, sectionId: 's1' })),
      }),
  },
  {
    name: "a skill's header",
    sizes: [50_000, 32_000_000],
    names: /50,000/,
    send: (stage, size) =>
      post(stage, '/skills', {
        id: 'a',
        instructions: 'A',
        frontMatter: { a: many(size / 2000 + 1, () => letters(2000)) },
      }),
  },
  {
    name: 'wrong passwords',
    sizes: [11, 200],
    names: /Too many.*again in/,
    budgetMs: PARSING_MS,
    send: (stage, count) =>
      lastOf(count, () =>
        post(stage, '/auth/sign-in', { username: `u${count}`, password: 'not the one' }),
      ),
  },
  {
    name: 'wrong passwords from one address',
    sizes: [101],
    names: /Too many.*again in/,
    // Each of the first hundred is hashed, which is slow by design.
    budgetMs: 10 * PARSING_MS,
    send: (stage, count) =>
      lastOf(count, (at) =>
        post(stage, '/auth/sign-in', { username: `stranger${at}`, password: 'not the one' }),
      ),
  },
];
