import { readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { detectLanguage, measure, readSentences, stripMarkers } from '#text';
import { selectSentences } from '../research/select-sentences.js';
import type { Assignment } from './assignment.js';
import { outlineEvidence } from './outline.js';
import { chooseEvidence } from './research.js';
import { composeSection } from './write.js';

const sample = (name: string): string =>
  readFileSync(new URL(`../../../../docs/samples/${name}`, import.meta.url), 'utf8');
const tidal = {
  'tidal-power.md': sample('tidal-power.md'),
  'tidal-survey.txt': sample('tidal-survey.txt'),
};
const library = { 'library-zh.md': sample('library-zh.md') };

function assign(brief: string, files: Record<string, string>, targetLength = 400): Assignment {
  const sources = Object.entries(files).map(([id, text]) => ({
    id,
    title: id,
    text,
    sentences: readSentences(text),
  }));
  return {
    brief,
    language: detectLanguage(brief),
    targetLength,
    evidence: selectSentences([brief], sources, 50_000).map((excerpt, index) => ({
      ...excerpt,
      id: `E${index + 1}`,
    })),
    sourceTitles: Object.fromEntries(sources.map(({ id }) => [id, id])),
  };
}

function write(assignment: Assignment): {
  title: string;
  headings: string[];
  ids: string[];
  body: string;
} {
  const { language, evidence } = assignment;
  const find = (ids: string[]): Assignment['evidence'] =>
    ids.flatMap((id) => evidence.filter((item) => item.id === id));
  const { title, sections } = outlineEvidence({
    ...assignment,
    evidence: find(chooseEvidence(assignment).relevant),
  });
  return {
    title,
    headings: sections.map(({ heading }) => heading),
    ids: sections.flatMap((section) => section.evidence),
    body: sections
      .map((section) => composeSection({ language, evidence: find(section.evidence) }))
      .join('\n\n'),
  };
}

const bodyFrom = (...texts: string[]): string =>
  write(assign('Summarise these notes', Object.fromEntries(texts.entries()))).body;

describe('choosing evidence', () => {
  it.each([
    ['Write about solar power', tidal, 'nothing about "solar power"'],
    ['The history of Roman aqueducts', tidal, 'nothing about'],
    ['写一篇关于量子计算的文章', library, '没有关于“量子计算”'],
    ['Summarise these notes', library, 'cannot translate'],
    ['写一篇关于潮汐发电的文章', tidal, '无法翻译'],
    ['Summarise these notes', { code: '```\nrun()\n```' }, 'no sentences'],
  ])('says what is missing for %j', (brief, files, reason) => {
    expect(chooseEvidence(assign(brief, files))).toEqual({
      relevant: [],
      missing: expect.stringContaining(reason),
    });
  });

  it('uses everything when the brief names no subject', () => {
    const assignment = assign('总结一下这些材料', library, 100);
    expect(chooseEvidence(assignment).relevant).toEqual(assignment.evidence.map(({ id }) => id));
  });

  it.each([
    ['介绍这座图书馆', library],
    ['Explain to sceptical investors why Skerrow matters for remote grids', tidal],
    [
      '总结技术手册里关于标点的各种规矩',
      { 'rules.md': '# 标点\n\n中文语句应使用全角符号。并列的词语之间使用顿号。' },
    ],
  ])('uses the source that %j names, however it is worded', (brief, files) => {
    expect(chooseEvidence(assign(brief, files)).relevant).not.toEqual([]);
  });

  it('leaves out a source on something else', () => {
    const files = { ...tidal, other: 'The bakery lost power on Monday. Bread was late.' };
    expect(write(assign('Tidal power', files, 5000)).body).not.toContain('bakery');
  });

  it('prefers the part that the brief asks for', () => {
    expect(write(assign('Write about the cost of tidal power', tidal, 120)).body).toContain(
      '£96 million',
    );
  });
});

describe('an extractive article', () => {
  it('takes its title from the brief and its headings from the sources', () => {
    const { title, headings, body } = write(assign('Write an article about tidal power', tidal));
    expect(title).toBe('Tidal power');
    expect(headings.slice(0, 2)).toEqual(['Overview', 'How the turbines work']);
    expect(body).toMatch(/^The Skerrow Sound array is .*?\.\[E1\] It has/);
  });

  it('falls back on the title in the source', () => {
    const { title, body } = write(assign('总结一下这些材料', library));
    expect(title).toBe('青禾图书馆');
    expect(body).toContain('公共图书馆。[E1]它于');
  });

  it('leaves out what cannot stand alone', () => {
    const text =
      'It was very tall indeed.\n\nThe dam opened in 1966.\n\nStart the pump like so:\n\n```\nrun\n```\n\nThis prints the water level.\n\nPhoto by the water board';
    expect(stripMarkers(bodyFrom(text))).toBe('The dam opened in 1966.');
  });

  it('keeps a lead-in with its list', () => {
    expect(bodyFrom('The dam has two uses:\n\n- Power\n- Flood *control*')).toBe(
      'The dam has two uses:[E1]\n\n- Power[E2]\n- Flood control[E3]',
    );
  });

  it('says once what two sources say, unless their figures differ', () => {
    const first = 'The Ard dam opened to traffic in 1966.';
    expect(
      bodyFrom(first, 'In 1966 the Ard dam was opened to traffic.').match(/\[E/g),
    ).toHaveLength(1);
    expect(bodyFrom(first, 'The Ard dam opened to traffic in 1971.').match(/\[E/g)).toHaveLength(2);
  });

  it('escapes markup and forged markers', () => {
    expect(bodyFrom('The tag &lt;b&gt; is cited as [E9] here.')).toBe(
      'The tag \\<b> is cited as \\[E9\\] here.[E1]',
    );
  });

  it('has at most eight sections, with short and distinct headings', () => {
    const text = Array.from(
      { length: 30 },
      (_, index) => `## Pier ${index} of the long bridge\n\nPier ${index} stands on rock.`,
    ).join('\n\n');
    const { headings, ids } = write(assign('Summarise these notes', { text }));
    expect(new Set(headings).size).toBe(8);
    expect(headings.filter((heading) => heading.length > 80)).toEqual([]);
    expect(ids).toHaveLength(30);
  });

  it('is near any length asked for, and never parts a pronoun from its antecedent', () => {
    const cases = fc.constantFrom(assign('Tidal power', tidal), assign('介绍青禾图书馆', library));
    const property = fc.property(
      cases,
      fc.integer({ min: 150, max: 750 }),
      (assignment, targetLength) => {
        const { ids, body } = write({ ...assignment, targetLength });
        expect(Math.abs(measure(body, assignment.language) / targetLength - 1)).toBeLessThan(0.2);
        expect(new Set(ids).size).toBe(ids.length);
        const dangling = assignment.evidence.filter(
          ({ id, text }, index) =>
            ids.includes(id) &&
            /^(?:Its? |They |That |它|这|而)/.test(text) &&
            ids[ids.indexOf(id) - 1] !== `E${index}`,
        );
        expect(dangling).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});
