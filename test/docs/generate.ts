import { writeFile } from 'node:fs/promises';
import { packagePath } from '#config';
import { generatedPages } from './generated-pages.js';

for (const [path, text] of Object.entries(await generatedPages())) {
  await writeFile(packagePath(path), text);
}
