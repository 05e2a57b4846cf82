import { chunk } from '../chunk.js';
import type { Embedding, Scope } from '../contract.js';
import type { Passage } from '../passage.js';
import { nextStretch, type Backlog } from './backlog.js';
import { stateOf } from './documents.js';
import { File } from './file.js';
import { Lexicon } from './lexicon.js';
import { nearest, scoreMeaning } from './nearest.js';
import { within } from './scope.js';
import type { Files } from './embedded-store.js';
import { gapsIn } from './vectors.js';

export type Reader = ReturnType<typeof openReader>;

/** What the reading thread does. It never waits for a writer. */
export function openReader(files: Files) {
  const index = new File(files.index);
  const lexicon = new Lexicon(index);
  const holdsAny = (scope: Scope, kind: string): boolean => {
    const [condition, ...values] = within(scope);
    const sql = `SELECT 1 FROM documents d WHERE ${kind} AND ${condition} LIMIT 1`;
    return index.value(sql, ...values) !== null;
  };

  return {
    chunk,
    position: () => stateOf<string>(index, 'position'),
    byWords: lexicon.candidates.bind(lexicon),
    scoreWords: lexicon.score.bind(lexicon),
    byMeaning: (query: Embedding, scope: Scope, limit: number) =>
      nearest(index, query, scope, limit),
    scoreMeaning: (query: Embedding, keys: readonly string[]) => scoreMeaning(index, query, keys),
    gaps: (backlog: Backlog, scope: Scope) => gapsIn(index, backlog, scope),
    isDone: (backlog: Backlog) => nextStretch(index, backlog, 1) === null,

    survey: ({ from, to, ...undated }: Scope) => ({
      isEmpty: !holdsAny(undated, 'true'),
      confidential: holdsAny(undated, 'd.confidential'),
      leavesOutUndated: (from ?? to) !== undefined && holdsAny(undated, 'd.date IS NULL'),
    }),

    /** The first of the keys that are in the scope, which is checked whichever store gave them. */
    passages(keys: readonly string[], scope: Scope, limit: number): [string, Passage][] {
      const [condition, ...values] = within(scope);
      const rows = index.rows<[string, string]>(
        `SELECT c.key, c.passage FROM json_each(?) wanted CROSS JOIN chunks c ON c.key = wanted.value
         CROSS JOIN documents d ON d.id = c.document_id WHERE ${condition} LIMIT ?`,
        JSON.stringify(keys),
        ...values,
        limit,
      );
      return rows.map(([key, passage]) => [key, JSON.parse(passage) as Passage]);
    },

    close: () => index.close(),
  };
}
