import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { pasteInto } from './glossary';

describe('Rows pasted into a glossary', () => {
  it('may have a heading, English first, quoted cells and Windows line ends', () => {
    const text = 'English\t中文\r\n"sea\nwall"\t海堤\tdyke; dike\r\n"the ""Quay"""\t码头\r\n\r\n';
    expect(pasteInto([], text).glossary).toEqual([
      { zh: '海堤', en: 'sea wall', avoid: ['dyke', 'dike'] },
      { zh: '码头', en: 'the "Quay"' },
    ]);
  });

  it('are read back as a spreadsheet copies them', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', '"', '\t', '\n', ',', ' ') });
    const copied = (text: string): string =>
      /["\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
    const holds = fc.property(fc.array(cell), (cells) => {
      const rows = cells.map((en, at) => `茶${at}\t${copied(`a${en}a`)}\r\n`);
      expect(pasteInto([], rows.join('')).glossary).toEqual(
        cells.map((en, at) => ({ zh: `茶${at}`, en: `a${en.replace(/\s+/g, ' ')}a` })),
      );
    });
    fc.assert(holds, { seed: 11 });
  });

  it('keep quotation marks that are part of a term', () => {
    expect(pasteInto([], '一带一路\t"Belt" and Road').glossary[0]?.en).toBe('"Belt" and Road');
  });

  it('replace the English of a known term, and lose no half row', () => {
    const wall = { zh: '海堤', en: 'dyke', avoid: ['levee'] };
    const tide = { zh: '潮汐', en: 'tide' };
    expect(pasteInto([wall, tide], '海堤\tsea wall\n潮汐\ttide\n灯塔\tlighthouse\n渡轮')).toEqual({
      glossary: [
        { zh: '渡轮', en: '' },
        { zh: '灯塔', en: 'lighthouse' },
        { ...wall, en: 'sea wall' },
        tide,
      ],
      added: 1,
      changed: 1,
      incomplete: 1,
    });
  });
});
