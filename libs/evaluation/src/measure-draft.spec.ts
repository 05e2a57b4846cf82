import { describe, expect, it } from '@jest/globals';
import { measureDraft } from './measure-draft.js';

const sources = [
  { title: 'ferry_log', text: 'The ship carries **45 cars**\nand 300 people. It is very quiet.' },
];
const REFERENCE = '1. ferry_log, Ship: “The ship carries 45 cars and…”';
const english = (body: string, reference = REFERENCE): string =>
  `# The ferry\n\n${body}\n\n## References\n\n${reference}\n`;

describe('measureDraft', () => {
  it('finds nothing wrong in a sound draft, and counts only its prose', () => {
    expect(measureDraft(english('## Ship\n\nIt takes 45 cars.[1]'), 'en', sources)).toEqual({
      markers: { total: 1, failed: [] },
      quotes: { total: 1, failed: [] },
      language: { total: 3, failed: [] },
      length: 4,
    });
  });

  it('does not count a lead that repeats the text, and counts any other quote', () => {
    const lengthOf = (lead: string): number =>
      measureDraft(english(`> ${lead}\n\nIt takes 45 cars.[1]`), 'en', sources).length;
    expect([lengthOf('It takes 45 cars.[1]'), lengthOf('It is quiet.[1]')]).toEqual([4, 7]);
  });

  it('fails a number without a reference, a leaked card and a reference to no source', () => {
    const draft = english('One.[1][2] Two.[E3] Three.[4]', `${REFERENCE}\n2. Elsewhere: “It is”`);
    expect(measureDraft(draft, 'en', sources).markers.failed).toEqual(['[2]', '[E3]', '[4]']);
  });

  it('fails an altered quotation, in the text or in a reference', () => {
    const body = 'They say "It is very quiet," and “It is very loud” of the "Petrel".[1]';
    const draft = english(body, '1. ferry_log: “The ship carries 54 cars”');
    expect(measureDraft(draft, 'en', sources).quotes).toEqual({
      total: 3,
      failed: ['The ship carries 54 cars', 'It is very loud'],
    });
  });

  it('counts Chinese by characters, and lets it keep foreign names but not foreign headings', () => {
    const draft = `# Skerrow Harbour Trust 渡轮\n\n## Outlook\n\n可载 45 辆车。[1]\n\n## 参考资料\n\n${REFERENCE}`;
    expect(measureDraft(draft, 'zh', sources)).toMatchObject({
      language: { total: 3, failed: ['Outlook'] },
      length: 7,
    });
  });

  it('fails a Chinese paragraph in an English draft', () => {
    const { language } = measureDraft(english('It is quiet.\n\n这艘船很安静。'), 'en', sources);
    expect(language.failed).toEqual(['这艘船很安静。']);
  });
});
