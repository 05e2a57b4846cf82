import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import type { Intake, KnowledgeBase, SearchHit } from '#sdk';
import { ended, jsonOf } from '../../support/command-line.js';
import { worlds } from '../../support/worlds.js';

const FILES = {
  'piers.md': '# Marl harbour\n\nThe north pier is 420 metres long.\n',
  'older/quay.txt': 'The quay was paved in 1911.',
  'older/broken.pdf': '%PDF-1.7 and nothing more',
  'photo.jpg': '',
  '.git/notes.txt': 'Not a document.',
};

describe('imprimatur knowledge', () => {
  const newWorld = worlds('sqlite');

  it('adds a folder with no server, searches it, and withdraws from it', async () => {
    const world = await newWorld();
    const cli = (...args: string[]) => world.cli(['knowledge', ...args]);
    for (const [name, text] of Object.entries(FILES)) {
      const path = join(world.store.dataDir, 'in', name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    symlinkSync('..', join(world.store.dataDir, 'in/older/loop'));
    const base = await jsonOf<KnowledgeBase>(cli('create', 'Harbour', '--confidential', '--json'));
    expect(base).toMatchObject({ name: 'Harbour', confidential: true, readers: [] });

    const adding = await ended(cli('add', 'Harbour', 'in', 'missing.md'), 1);
    expect(adding.stdout).toBe('2 added, 2 failed.\n');
    expect(adding.stderr).toMatch(/Skipped in\/photo\.jpg/);
    expect(adding.stderr).toMatch(/\[\d\/4\] in\/older\/broken\.pdf: failed\. \w/);

    const { items } = await jsonOf<{ items: SearchHit[] }>(
      cli('search', base.id, 'north', 'pier', '--json'),
    );
    expect(items.map(({ title }) => title)).toEqual(['Marl harbour']);
    await ended(cli('withdraw', items[0]?.documentId ?? '', '--reason', 'Remeasured'), 0);

    const again = await jsonOf<{ items: Intake[] }>(
      cli('add', base.id, 'in/piers.md', 'in/older/quay.txt', '--json'),
    );
    expect(again.items.map(({ outcome }) => outcome)).toEqual(['withdrawn', 'duplicate']);
    expect((await ended(cli('list', 'Harbour'), 0)).stdout).toMatch(/withdrawn .* Marl harbour/);
  });
});
