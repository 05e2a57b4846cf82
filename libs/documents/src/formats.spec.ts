import { describe, expect, it } from '@jest/globals';
import iconv from 'iconv-lite';
import { readSentences } from '#text';
import { fixture, parsers } from '../../../test/support/documents.js';
import { pdfOf, SCAN, textAt } from '../../../test/support/pdf.js';
import { pageAt, type Parsed } from './index.js';

describe('Reading a document', () => {
  const parser = parsers()();
  const read = (bytes: Uint8Array | string, name = 'file'): Promise<Parsed> =>
    parser.parse({ bytes: Buffer.from(bytes), name });
  const cards = ({ text }: Parsed): string[] => readSentences(text).map((one) => one.text);
  const pageOf = ({ text, pages }: Parsed, words: string): number | null =>
    text.includes(words) ? pageAt(pages, text.indexOf(words)) : null;

  it('keeps sentences whole across columns and pages, without the running heads', async () => {
    const parsed = await read(fixture('survey-en.pdf'), 'misnamed.txt');
    expect(parsed).toMatchObject({
      format: 'pdf',
      title: 'Marl Harbour Tidal Survey',
      date: '2026-03-14',
    });
    expect(parsed.text.match(/^#.*/gm)).toEqual([
      '# Marl Harbour Tidal Survey',
      '## Findings',
      '## Discussion',
      '### Next steps',
    ]);
    // The same sentence is in it 20 times, so it is broken in many places.
    const repeated = cards(parsed).filter((card) => card.startsWith('Engineers'));
    expect([repeated.length, new Set(repeated).size]).toEqual([20, 1]);
    expect(repeated[0]).toMatch(/well-known .* demonstration project\.$/);
    expect(parsed.text).not.toMatch(/Port Authority|Page \d/);
    expect(cards(parsed)).toEqual(
      expect.arrayContaining([
        'The barrage would cost 42 million euros.',
        'The estimate leaves out the cost of dredging the outer channel.',
        'Station: South quay; Range (m) 2024: 3.9; Range (m) 2025: 4.0.',
      ]),
    );
    expect([pageOf(parsed, 'dredging'), pageOf(parsed, 'The council')]).toEqual([1, 2]);
  });

  it.each(['survey-zh.pdf', 'survey-zh.docx'])('reads %s', async (name) => {
    const parsed = await read(fixture(name));
    expect(parsed).toMatchObject({ title: '马尔港潮汐调查报告', date: '2026-03-14' });
    expect(
      parsed.text.split('建议先建设一座示范电站，并向周边居民长期公开运行数据。'),
    ).toHaveLength(21);
    expect(parsed.text).toMatch(/万元。(\[\^\d\])[^]*^\1: 该估算不包括外航道的疏浚费用。/m);
    expect(parsed.text).toContain('| 北码头旧救生艇站及船台旁边的临时观测点 | 4.1 | 4.3 |');
    expect(parsed.text).not.toContain('内部资料');
  });

  it('reads a Chinese font that only names its encoding', async () => {
    const hex = iconv.encode('潮差为四米。', 'gbk').toString('hex');
    expect((await read(pdfOf([`BT /GBK 10 Tf 70 500 Td <${hex}> Tj ET`]))).text).toBe(
      '潮差为四米。',
    );
  });

  it('mends a word broken over two pages, and keeps a hyphen that is its own', async () => {
    const parsed = await read(
      pdfOf([
        textAt(
          70,
          400,
          'A long-term survey of sediment is a long-',
          'term task, since a harbour and its sedi-',
        ),
        textAt(70, 400, 'ment change each year.'),
      ]),
    );
    expect(parsed.text).toBe(
      'A long-term survey of sediment is a long-term task, since a harbour and its sediment change each year.',
    );
    expect(pageOf(parsed, 'change')).toBe(2);
  });

  it('reads columns in order when they are drawn out of it', async () => {
    const left = [
      'The first column starts at the',
      'top left of the page, and goes',
      'on down for a few lines before',
      'it runs out of room, so that it',
    ];
    const right = [
      'has to go on in the column that',
      'is on the right, where it takes',
      'a few more lines to get to what',
      'is at last the end of the text.',
    ];
    const across = left.map(
      (line, at) => textAt(70, 300 + 12 * at, line) + textAt(320, 300 + 12 * at, right[at] ?? ''),
    );
    for (const page of [textAt(320, 300, ...right) + textAt(70, 300, ...left), across.join('')]) {
      expect((await read(pdfOf([page]))).text).toBe([...left, ...right].join(' '));
    }
  });

  it('carries a table with no rules over pages, and loses no row that ends one', async () => {
    const page = (rows: string[][]): string =>
      rows
        .flatMap((row, at) =>
          row.map((cell, column) => textAt(70 + 150 * column, 700 + 24 * at, cell)),
        )
        .join('');
    const rows = [1, 2, 3, 4, 5, 6].map((n) => [`Pier ${n}`, `${n}00`, 'Open']);
    const header = ['Pier', 'Tonnes', 'State'];
    const parsed = await read(
      pdfOf([page([header, ...rows.slice(0, 3)]), page([header, ...rows.slice(3)])]),
    );
    expect(cards(parsed)).toEqual(
      rows.map(([pier, n]) => `Pier: ${pier}; Tonnes: ${n}; State: Open.`),
    );
    expect(pageOf(parsed, '| Pier 4')).toBe(2);
  });

  it('names a few scanned pages, and counts blank ones', async () => {
    const [one, two, three] = ['One.', 'Two.', 'Three.'].map((word) => textAt(70, 400, word));
    const parsed = await read(
      pdfOf([one ?? '', SCAN, '', SCAN + two, three ?? ''], '/Info<</Title(draft3.doc)>>'),
    );
    expect(parsed).toMatchObject({
      title: null,
      warnings: [expect.stringContaining('1 of its 5 pages (2)')],
    });
    expect([pageOf(parsed, 'Two.'), pageOf(parsed, 'Three.')]).toEqual([4, 5]);
  });

  it.each([
    ['gbk', 'utf-8'],
    ['utf8', 'gb2312'],
    ['utf16', 'gbk'],
  ])('reads a page saved as %s that declares %s', async (encoding, declared) => {
    const text = '港务局在三月至十月间对三个测站的潮位进行了连续观测。';
    const html = `<html><meta charset="${declared}"><p>${text}</p>`;
    expect((await read(iconv.encode(html, encoding))).text).toBe(text);
  });

  it("takes a page's article, and nothing hidden or scripted", async () => {
    const menu = '<li><a href="/more">More news</a>'.repeat(15);
    const prose =
      '<p>The <a href="/wall">wall</a> was raised, and the old quay behind it was saved.</p>'.repeat(
        9,
      );
    const parsed = await read(`<!doctype html><title>A higher wall | Marl News</title>
      <meta property="article:published_time" content="2026-03-01T23:00:00-08:00">
      <div class="menu"><ul>${menu}</ul></div><article><h1>A higher wall</h1>${prose}
      <p style="display:none">Hidden.</p><script>document.write('Scripted.')</script>
      <p>It holds 10<sup>6</sup> tonnes, or 5*3*2 &lt;loads&gt;.</article>`);
    expect(parsed).toMatchObject({ title: 'A higher wall', date: '2026-03-01', pages: null });
    expect([...new Set(cards(parsed))]).toEqual([
      'The wall was raised, and the old quay behind it was saved.',
      'It holds 10⁶ tonnes, or 5*3*2 <loads>.',
    ]);
  });

  it('gives each of the tables that are stacked in one grid its own header', async () => {
    const parsed = await read(`<table><tr><td><td>This year<td>Last year<tr><td>Sales<td>5<td>4
      <tr><td colspan=3>Staff<tr><td>Site<td colspan=2>People<tr><td>Marl<td colspan=2>12</table>`);
    expect(cards(parsed)).toEqual([
      'Sales; This year: 5; Last year: 4.',
      'Staff',
      'Site: Marl; People: 12.',
    ]);
  });

  it.each<[string, Partial<Parsed>]>([
    ['---\ntitle: "Tides"\ndate: 2026-02-03\n---\nText.', { title: 'Tides', date: '2026-02-03' }],
    ['# Tides\n\n<p>Text.</p>', { title: 'Tides', format: 'markdown' }],
    ['--- \rtitle: Tides \r--- \rText.', { title: 'Tides' }],
    ['# One\n\nText.\n\n# Two', { title: null }],
    ['BMW sold 3 cars on 2 March 2026.', { format: 'text', date: null }],
    ['Date: 01/02/2026\nText.', { date: null }],
    ['Date: 2026-02-30\nText.', { date: null }],
    [`${'The wall held. '.repeat(10)}\f`.repeat(2), { pages: [0, 151] }],
  ])('keeps %j as it is', async (text, expected) => {
    expect(await read(text)).toMatchObject({ text, ...expected });
  });
});
