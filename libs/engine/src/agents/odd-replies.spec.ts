import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { z } from 'zod';
import { picker } from '../../../../test/support/questioning.js';
import { NONSENSE } from '../../../../test/support/stand-in/answers.js';
import { readReply, type Reading } from './read-reply.js';

const reader =
  (schema: z.ZodType) =>
  (content: string, finishReason = 'stop'): Reading<unknown> =>
    readReply({ ...picker, extract: undefined, schema: () => schema }, '', {
      model: 'm',
      content,
      finishReason,
    });

const Finding = z.object({ severity: z.enum(['serious', 'minor']), problem: z.string() });
const FINDING = { severity: 'minor', problem: 'A {brace], a "quote" and </think>.' };
const REVIEW = JSON.stringify({ findings: [FINDING] });
const pick = reader(picker.schema(''));

describe('a reply whose meaning is plain', () => {
  it.each<[string, number[]]>([
    ['As [1] shows {roughly}:\n```json\n{"picks":[2]}\n```\nSee also [3].', [2]],
    ['<thinking>{"picks":[9]}</thinking>{"picks":[2]}', [2]],
    ['{"picks":[2]}\n{"picks": [2]}', [2]],
    ['{"picks":null}', []],
    ['{"picks":2}', [2]],
    ['{"picks":["2"," ３"]}', [2, 3]],
    ['{"picks":"2, 3"}', [2, 3]],
    ['[2,3]', [2, 3]],
    ['```json\n[]\n```', []],
    ['My picks: [2, 3].', [2, 3]],
    ['[{"picks":[2]}]', [2]],
    ['{"name":"answer","arguments":{"picks":[2]}}', [2]],
    ["{picks: [2, 3,], 'why': 'odd',}", [2, 3]],
    ['{"picks"：[2，3]}', [2, 3]],
  ])('is read: %j', (content, picks) => {
    expect(pick(content)).toEqual({ output: { picks } });
  });

  it('is mended field by field, as its schema says', () => {
    const read = reader(
      z.object({
        missing: z.array(z.string()),
        bare: z.array(z.string()).catch([]),
        optional: z.string().optional(),
        preset: z.int().default(7),
        nullable: z.int().nullable(),
        year: z.string(),
        sure: z.boolean(),
        finding: Finding.meta({ id: 'OddFinding' }),
        move: z.discriminatedUnion('kind', [
          z.object({ kind: z.literal('stay') }),
          z.object({ kind: z.literal('go'), steps: z.int() }),
        ]),
      }),
    );
    const given = {
      bare: 'one, whole',
      optional: null,
      preset: null,
      year: '2024',
      sure: 'True',
      finding: { severity: ' Minor', problem: 'p' },
      move: { kind: 'go', steps: '3' },
    };

    expect(read(JSON.stringify(given))).toEqual({
      output: {
        missing: [],
        bare: ['one, whole'],
        preset: 7,
        nullable: null,
        year: '2024',
        sure: true,
        finding: { severity: 'minor', problem: 'p' },
        move: { kind: 'go', steps: 3 },
      },
    });
  });

  it('is repaired only up to 32,000 characters, and read at any length if it is sound', () => {
    const read = reader(z.object({ text: z.string() }));
    const reply = (length: number, end: string): string => `{"text": "${'a'.repeat(length)}"${end}`;

    expect(read(reply(31_000, ',}'))).not.toHaveProperty('fault');
    expect(read(reply(33_000, ',}'))).toHaveProperty('fault');
    expect(read(reply(33_000, '}'))).not.toHaveProperty('fault');
  });

  it('is unwrapped when a list was asked for', () => {
    expect(reader(z.array(z.int()))('{"items":["1"]}')).toEqual({ output: [1] });
  });
});

describe.each([
  ['required', z.array(Finding)],
  ['defaulted', z.array(Finding).default([])],
])('a review whose findings are %s', (_, findings) => {
  const review = reader(z.object({ findings, score: z.int().optional() }));

  it('is read from a tool call, whatever its strings hold', () => {
    expect(review(REVIEW, 'tool_calls')).toEqual({ output: { findings: [FINDING] } });
  });

  it.each([
    '{}',
    'null',
    '""',
    '0',
    'No findings.',
    NONSENSE,
    '{"error":"overloaded"}',
    '{"score":2,"issues":[{"problem":"p"}]}',
    '{"type":"object","properties":{"findings":null}}',
    '{"findings": [...]}',
    '{"findings": }',
    '{"findings": [/* here */]}',
    'findings: []',
    '{"findings": []} or else {"findings": [{"severity": "grave"}]}',
    '{"findings": []} or else [{"severity": "minor", "problem": "p"}]',
    '{"findings": []} or else {"findings": [{"sev',
    "{'findings': [{'severity': 'minor', 'problem': 'it's off'}]}",
  ])('is never made from %j', (content) => {
    expect(review(content)).toHaveProperty('fault');
  });

  it('is never completed, wherever it was cut and whatever the endpoint says', () => {
    const whole = `Here:\n${JSON.stringify({ findings: [{ ...FINDING, problem: 'a} [1]' }] })}`;

    for (let end = 0; end < whole.length; end++) {
      expect(review(whole.slice(0, end))).toHaveProperty('fault');
    }
    expect(review(whole.slice(0, -2))).toMatchObject({ cause: 'cut_off' });
  });

  it('is refused, without a crash, when it is a jumble', () => {
    const bit = fc.constantFrom(
      '{',
      '}',
      '[',
      ']',
      '"',
      "'",
      ':',
      ',',
      '\\',
      'a',
      '1',
      '\n',
      '```',
    );

    fc.assert(
      fc.property(fc.array(bit, { maxLength: 14 }), (bits) => {
        const content = bits.join('');
        fc.pre(!/^\s*(```.*\n)?\s*\[\s*\]/.test(content));
        expect(review(content)).toHaveProperty('fault');
      }),
      { numRuns: 3000 },
    );
  });
});
