import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { packagePath } from '#config';
import { generatedPages } from './generated-pages.js';

it('has pages that agree with the code (npm run docs:generate writes them)', async () => {
  for (const [path, text] of Object.entries(await generatedPages())) {
    expect(readFileSync(packagePath(path), 'utf8')).toBe(text);
  }
});
