import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { redactor } from '#config';
import { Notary } from '../../libs/access/src/credentials/notary.js';
import { valueOf } from '../../libs/batches/src/sheet/cells.js';
import { readCsv } from '../../libs/documents/src/sheets/read-csv.js';
import { literal, renderPrompt } from '../../libs/engine/src/agents/prompt.js';
import { retryAfterMs } from '../../libs/outbound/src/retry-after.js';
import { pageOf, WholeList } from '../../libs/rest/src/paging.js';
import { Point } from '../../libs/task-api/src/replay/point.js';
import { canonicalUrl } from '../../libs/web/src/urls.js';
import { csvOf } from '../support/sheets.js';
import { ALL_PARSERS } from './all.js';
import { damaged, ODD_PIECES, readOrRefuse } from './parser.js';

/** `PARSER_RUNS=20000` makes a longer search. */
const SEEDED = { seed: 11, numRuns: Number(process.env['PARSER_RUNS'] ?? 60) };

describe.each(ALL_PARSERS)('$name', (parser) => {
  it('is read when whole, and when damaged is read or refused with a reason', async () => {
    expect(await Promise.resolve(parser.read(parser.sample)).then(() => true)).toBe(true);
    await fc.assert(
      fc.asyncProperty(damaged(parser.sample), (text) => readOrRefuse(parser, text)),
      SEEDED,
    );
  });
});

describe('what is written is read back', () => {
  const holds = <T>(values: fc.Arbitrary<T>, check: (value: T) => void): void =>
    fc.assert(fc.property(values, check), SEEDED);
  const texts = fc.string({ unit: fc.constantFrom(...ODD_PIECES, '{a}', '{{a}}') });
  const times = fc.date({ min: new Date(1e12), max: new Date(4e12), noInvalidDate: true });

  it('by cursors, which lead through a list once', () => {
    holds(fc.tuple(fc.array(fc.nat()), fc.integer({ min: 1, max: 5 })), ([items, limit]) => {
      const seen: number[] = [];
      for (let cursor: string | null | undefined; cursor !== null;) {
        const page = pageOf(items, WholeList.parse({ cursor, limit: `${limit}` }));
        seen.push(...page.items);
        cursor = page.nextCursor;
      }
      expect(seen).toEqual(items);
    });
  });

  it('as a time, in a query, a header and a cell', () => {
    holds(times, (time) => {
      const day = time.toISOString().slice(0, 10);
      expect(Point.parse(time.toISOString().replace('Z', ' 00:00'))).toEqual(time);
      expect(retryAfterMs(time.toUTCString(), 0)).toBe(Math.floor(time.getTime() / 1000) * 1000);
      expect(valueOf(day.split('-').reverse().join('/'), 'date', 'dmy')).toBe(day);
    });
  });

  it('from a signed note, for its own purpose only', () => {
    const notary = new Notary('a key of sixteen letters');
    holds(texts, (text) => {
      const note = notary.sign('link', text, 2);
      expect([notary.read('link', note, 1), notary.read('device', note, 1)]).toEqual([
        text,
        undefined,
      ]);
    });
  });

  it('from a prompt, as its own words and as a value', () => {
    holds(texts, (text) => {
      const [message] = renderPrompt(
        { version: 1, system: '', user: `${literal(text)} {a}` },
        { a: text },
      );
      expect([message?.content].flat().join('')).toBe(`${text} ${text}`);
    });
  });

  it('from a CSV with any separator', () => {
    const cell = texts.map((text) => `a${text.replaceAll('\0', '').toWellFormed()}`);
    const search = { headings: ['Brief'], maxRows: 100, maxCharacters: 100_000 };
    holds(
      fc.tuple(fc.array(fc.tuple(cell, cell)), fc.constantFrom(...',;\t|'.split(''))),
      ([rows, by]) => {
        const table = [['Brief', 'Tone'], ...rows];
        expect(readCsv(csvOf(table, by), search)).toEqual(table);
      },
    );
  });

  it('without a secret, whether a URL or JSON spells it', () => {
    const escaped = (text: string): string =>
      text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    holds(texts, (text) => {
      const secret = `key-${text.toWellFormed()}-end`;
      const spellings = [secret, encodeURIComponent(secret), escaped(secret)];
      expect(redactor([secret])(`${spellings.join(' ')} ${JSON.stringify(secret)}`)).toBe(
        '[redacted] [redacted] [redacted] "[redacted]"',
      );
    });
  });

  it('as the same URL, once it is canonical', () => {
    expect(canonicalUrl('https://example.org../a')).toBe('https://example.org/a');
    holds(damaged('https://me@Example.org./a?utm_id=1&&q=%7e#top'), (text) => {
      expect(canonicalUrl(canonicalUrl(text))).toBe(canonicalUrl(text));
    });
  });
});
