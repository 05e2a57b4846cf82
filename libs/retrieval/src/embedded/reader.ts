import { chunk } from '../chunk.js';
import type { Embedding, Scope, Scored } from '../contract.js';
import type { Passage } from '../passage.js';
import { nextStretch, type Backlog } from './backlog.js';
import { stateOf } from './documents.js';
import { File } from './file.js';
import { Lexicon } from './lexicon.js';
import { nearest, scoreMeaning } from './nearest.js';
import { within } from './scope.js';
import type { Files } from './embedded-store.js';
import { gapsIn } from './vectors.js';

/** What the reading thread does. It never waits for a writer. */
export type Reader = {
  chunk: typeof chunk;
  position(): string | null;
  byWords: Lexicon['candidates'];
  scoreWords: Lexicon['score'];
  byMeaning(query: Embedding, scope: Scope, limit: number): string[];
  scoreMeaning(query: Embedding, keys: readonly string[]): Scored[];
  gaps(backlog: Backlog, scope: Scope): ReturnType<typeof gapsIn>;
  isDone(backlog: Backlog): boolean;
  survey(scope: Scope): { isEmpty: boolean; confidential: boolean; leavesOutUndated: boolean };
  /** The first of the keys that are in the scope, which is checked whichever store gave them. */
  passages(keys: readonly string[], scope: Scope, limit: number): [string, Passage][];
  close(): void;
};

export function openReader(files: Files): Reader {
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
    byMeaning: (query, scope, limit) => nearest(index, query, scope, limit),
    scoreMeaning: (query, keys) => scoreMeaning(index, query, keys),
    gaps: (backlog, scope) => gapsIn(index, backlog, scope),
    isDone: (backlog) => nextStretch(index, backlog, 1) === null,

    survey: ({ from, to, ...undated }) => ({
      isEmpty: !holdsAny(undated, 'true'),
      confidential: holdsAny(undated, 'd.confidential'),
      leavesOutUndated: (from ?? to) !== undefined && holdsAny(undated, 'd.date IS NULL'),
    }),

    passages(keys, scope, limit) {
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
