import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { numberMarkers } from '../draft/markers.js';
import { confine, disarm } from '../draft/section-text.js';
import { recite, sentencesOf } from '../draft/sentences.js';
import { renderMarkdown, type Article } from './render.js';

const parser = new MarkdownIt({ html: true });

// prettier-ignore
const pieces = [
  '<', '>', 'b>', '<img src=x>', '<!--', '<https://x.org>', '[', ']', '(x)', '[a](x)', '![a](x)',
  '[1]: x', '!', ':', ': x', '\\', '`', '``', '```', '~', '~~', '#', '# ', '## ', '-', '===', ' ', '\t',
  '\n', '\n\n', '\r', '[E1]', ' [E1]', '[E2]', ' [E2]', 'Word', 'It ends. ', '港口。',
];
const texts = fc
  .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 10 })
  .map((chosen) => chosen.join(''));

/** The source of E2 has been removed. */
const numberOf = (id: string): number | undefined => (id === 'E1' ? 1 : undefined);

function rendered(body: string, label = 'Plain', url: string | null = null): string {
  const cited = {
    number: 1,
    sourceId: '1',
    paragraph: 0,
    page: null,
    url,
    quote: label,
    opening: label,
  };
  const article: Article = {
    language: 'en',
    layout: 'sections',
    title: label,
    sections: [{ heading: `On ${label}`, markdown: numberMarkers(body, numberOf) }],
    citations: [{ ...cited, title: `Of ${label}`, heading: label }],
    extractive: false,
  };
  return renderMarkdown(article);
}

function activeParts(markdown: string): string[] {
  const tokens = parser.parse(markdown, {}).flatMap((token) => [token, ...(token.children ?? [])]);
  return tokens
    .map(({ type }) => type)
    .filter((type) => /^(html|link_open|image|fence)/.test(type));
}

describe('A rendered article', () => {
  it.each<[string, (text: string) => string]>([
    ['a model', confine],
    ['an editor', disarm],
    ['a model whose markers were moved', (text) => recite(confine(text), () => ['E1'])],
    ['a model whose markers were dropped', (text) => recite(confine(text), () => [])],
  ])('holds no HTML, link, image or code fence from %s', (_, stored) => {
    const property = fc.property(texts, (text) => {
      expect(activeParts(rendered(stored(text)))).toEqual([]);
    });
    const examples = ['< [E2]b>', '\\ [E2]<b>', '`` [E2]`', '~[E2]~~'].map((one): [string] => [
      one,
    ]);
    fc.assert(property, { seed: 1, numRuns: 1500, examples });
  });

  it("holds none from a person's code, whole or by the sentence, with markers moved or dropped", () => {
    // prettier-ignore
    const code = fc.constantFrom(
      '`<b>`', '`a[0]`', '`a|<b>`', '`A. B<b>`', '`[E2]`', '`\\`', '`', '``', '\\', '<b>', ' ', '|',
      '\n', '\n\n', '\n-|-\n', 'a|b', '[E1]', ' [E2]', 'It ends. ', '> ', '- ', 'http://x.org/',
    );
    const property = fc.property(fc.array(code, { maxLength: 8 }), (chosen) => {
      const stored = disarm(chosen.join(''));
      const alone = sentencesOf(stored).map(({ start, end }) => stored.slice(start, end));
      for (const text of [stored, recite(stored, () => []), recite(stored, () => ['E1']), ...alone])
        expect(parser.render(numberMarkers(text, numberOf))).not.toContain('<b>');
      expect(disarm(stored)).toBe(stored);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it("holds none from a title, a heading or a source, but for the source's own URL", () => {
    const property = fc.property(texts, (text) => {
      const url = `https://example.org/?${text}`;
      const markdown = rendered('Text.[E1]', text, url);
      expect(activeParts(markdown)).toEqual(['link_open']);
      expect(parser.render(markdown)).toMatch(/<a href="https:\/\/example\.org\/[^"]*">Of/);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it('holds no HTML after a bare address, in a renderer that links those', () => {
    const linking = new MarkdownIt({ html: true, linkify: true });
    const property = fc.property(
      fc.constantFrom('http://x.org/', 'www.x.org/'),
      texts,
      (url, text) => {
        const html = linking.render(rendered(confine(`${url}${text}<b>`), `${url}${text}<b>`));
        expect(html).not.toMatch(/<(b|img)\b/);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('has no heading of its own rank from a section', () => {
    const property = fc.property(texts, (text) => {
      const ranks = parser
        .parse(rendered(confine(text)), {})
        .filter(({ type, tag, level }) => type === 'heading_open' && level === 0 && tag < 'h3');
      expect(ranks.map(({ tag }) => tag)).toEqual(['h1', 'h2', 'h2']);
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  it('gains no escapes from being edited again and again', () => {
    const property = fc.property(texts, (text) => {
      expect(disarm(disarm(text))).toBe(disarm(text));
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
