import { expect, it } from '@jest/globals';
import { generatedPages } from './generated-pages.js';
import { read } from './pages.js';

it('has pages that agree with the code (npm run docs:generate writes them)', async () => {
  for (const [path, text] of Object.entries(await generatedPages())) {
    expect(read(path)).toBe(text);
  }
});
