import { chunk } from '../chunk.js';
import type { Scope } from '../contract.js';
import type { Passage } from '../passage.js';
import { stateOf } from './documents.js';
import { File } from './file.js';
import { Lexicon } from './lexicon.js';
import { within } from './scope.js';
import type { Files } from './thread.js';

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

    survey: ({ from, to, ...undated }: Scope) => ({
      confidential: holdsAny(undated, 'd.confidential'),
      leavesOutUndated: (from ?? to) !== undefined && holdsAny(undated, 'd.date IS NULL'),
    }),

    /** The scope is checked again here, whichever store the keys came from. */
    passages(keys: readonly string[], scope: Scope): [string, Passage][] {
      const [condition, ...values] = within(scope);
      const rows = index.rows<[string, string]>(
        `SELECT c.key, c.passage FROM json_each(?) wanted CROSS JOIN chunks c ON c.key = wanted.value
         CROSS JOIN documents d ON d.id = c.document_id WHERE ${condition}`,
        JSON.stringify(keys),
        ...values,
      );
      return rows.map(([key, passage]) => [key, JSON.parse(passage) as Passage]);
    },

    close: () => index.close(),
  };
}
