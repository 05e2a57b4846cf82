import { describe, expect, it } from '@jest/globals';
import { writingPipelines } from '#writing';
import { keyOf } from '../intake/upload.js';
import { valueOf } from './cells.js';
import { columnCalled, columnsOf, layOut } from './columns.js';
import { defaultsOf, requestOf, valuesIn } from './requests.js';

const columns = columnsOf(writingPipelines);
const bases = [
  { id: 'b1', name: 'Energy, water' },
  { id: 'b2', name: '政策' },
  { id: 'b3', name: 'Twin' },
  { id: 'b4', name: 'twin' },
];
const names = { pipelines: writingPipelines, bases };

function read(row: Record<string, string>, defaults = {}): object {
  const header = { number: 1, cells: Object.keys(row) };
  const { placed } = layOut({ header, rows: [] }, columns);
  const { values, errors } = valuesIn({ cells: Object.values(row) }, placed, names);
  return errors.length > 0 ? errors : requestOf(values, defaultsOf(defaults, columns, names));
}

describe('a row', () => {
  it('has one column for each name', () => {
    const found = columns.flatMap(({ path, names: all }) =>
      all.filter((name) => columnCalled(name, columns)?.path !== path),
    );
    expect(found).toEqual([]);
    expect(columnCalled('Your own draft', columns)?.path).toBe('draft');
  });

  it('becomes the body of POST /tasks, under headings of any spelling', () => {
    const row = {
      '写作 要求*': 'Piers',
      TARGET: 'WeChat',
      'target_length (words)': '1,200',
      语言: '中文',
      confirmOutline: '否',
      'Source 2 title': 'B',
      资料正文2: 'b',
      'Source text': 'a',
      资料日期: '2026/3/1',
      知识库: '政策；b1',
      禁用词: '最好、第一',
    };
    expect(read(row)).toEqual({
      brief: 'Piers',
      target: 'wechat',
      targetLength: 1200,
      language: 'zh',
      confirmOutline: false,
      sources: [
        { text: 'a', date: '2026-03-01' },
        { title: 'B', text: 'b' },
      ],
      referenceScope: { bases: ['b1', 'b2'] },
      constraints: { forbiddenTerms: ['最好', '第一'] },
    });
  });

  it("fills empty cells from the defaults, and keeps a batch's confidential mark", () => {
    const defaults = { tone: 'dry', audience: 'all', confidential: 'true' };
    expect(read({ Brief: 'x', Tone: '', Audience: 'kids', Confidential: 'no' }, defaults)).toEqual({
      brief: 'x',
      tone: 'dry',
      audience: 'kids',
      confidential: true,
    });
  });

  it.each([
    ['2026-03-14T09:30:00.000Z', undefined, '2026-03-14'],
    ['3/14/2026 9:30 AM', undefined, '2026-03-14'],
    ['14.03.2026', undefined, '2026-03-14'],
    ['14-Mar-2026', undefined, '2026-03-14'],
    ['March 4th, 2026', 'dmy', '2026-03-04'],
    ['4/4/2026', undefined, '2026-04-04'],
    ['01/02/2026', 'dmy', '2026-02-01'],
    ['01/02/2026', 'mdy', '2026-01-02'],
  ] as const)('reads the date %s, in the order %s', (cell, order, day) => {
    expect(valueOf(cell, 'date', order)).toBe(day);
  });

  it('is the same row however its accents and spaces are saved, and whatever its cap', () => {
    const key = keyOf({ brief: 'A café guide' }, undefined);
    expect(keyOf({ tokenBudget: 5, brief: 'A\u00a0cafe\u0301 guide' }, undefined)).toBe(key);
    expect(keyOf({ brief: 'A cafe guide' }, undefined)).not.toBe(key);
  });

  it.each([
    ['Length', '1.200', 'is not a whole number'],
    ['Source date', '01/02/2026', 'is 2026-02-01 or 2026-01-02'],
    ['Source date', '14/03/26', 'is not a date'],
    ['Source date', '31 Feb 2026', 'is not a date'],
    ['Confidential', 'maybe', 'neither yes nor no'],
    ['Brief', '合计：', 'is not a brief'],
    ['Brief', '---', 'is not a brief'],
    ['Tone', '#REF!', "formula's error"],
    ['Bases', 'Secret', 'no base called "Secret"'],
    ['Bases', 'twin', 'Give an id: b3, b4'],
  ])('is not guessed at: %s %s', (heading, cell, cause) => {
    expect(read({ [heading]: cell })).toEqual([expect.stringContaining(cause)]);
  });

  it('names unknown columns, also one with no heading, and refuses one that comes twice', () => {
    const rows = [{ number: 7, cells: ['a', '', '', 'stray'] }];
    expect(
      layOut({ header: { number: 1, cells: ['Brief', 'Due'] }, rows }, columns).unknown,
    ).toEqual([
      { letter: 'B', heading: 'Due', firstRow: null },
      { letter: 'D', heading: '', firstRow: 7 },
    ]);
    expect(() => read({ Brief: 'a', 选题: 'b' })).toThrow('A ("Brief") and B ("选题")');
  });
});
