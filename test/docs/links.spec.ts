import { describe, expect, it } from '@jest/globals';
import { Variables } from '#config';
import { deadLinks, linksOf } from './links.js';
import { exists, filesIn, manualPages, read } from './pages.js';

describe('the manual', () => {
  const pages = manualPages();

  it('has no link to a missing file or heading', () => {
    const links = [...pages].flatMap(([path, text]) => linksOf(path, text));
    expect(deadLinks(links, pages, exists)).toEqual([]);
  });

  it('has every page that the code names', () => {
    const sources = ['apps', 'libs'].flatMap((folder) => filesIn(folder, /\.tsx?$/));
    const named = ['.env.example', 'docker-compose.yml', ...sources].flatMap(
      (path) => read(path).match(/\bdocs\/[\w/-]+\.md(#[\w-]+)?/g) ?? [],
    );
    expect(deadLinks(named, pages, exists)).toEqual([]);
  });

  it('lists every page in its index', () => {
    const listed = ['docs/README.md', ...linksOf('docs/README.md', read('docs/README.md'))];
    const manual = [...pages.keys()].filter((path) => path.startsWith('docs/'));
    expect(manual.filter((path) => !listed.includes(path))).toEqual([]);
  });

  it('has only real settings in .env.example', () => {
    const names = read('.env.example').match(/(?<=^#)\w+(?==)/gm) ?? [];
    expect(Object.keys(Variables.shape)).toEqual(expect.arrayContaining(names));
  });
});

it('finds dead links, and passes over code and other sites', () => {
  const text = [
    '# The `log`, 日志\n## Twice\n## Twice',
    '[a](#the-log-日志) [b](a.md#twice-1) [c](../up.md) [d](https://example.org/x) `[e](code.md)`',
    '[f](#thrice) ![g](gone.png)',
  ].join('\n');
  const links = linksOf('docs/a.md', text);
  expect(deadLinks(links, new Map([['docs/a.md', text]]), (path) => path === 'up.md')).toEqual([
    'docs/a.md#thrice',
    'docs/gone.png',
  ]);
});
