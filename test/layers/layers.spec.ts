import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { packagePath } from '#config';
import { LIBRARIES, violations } from './rules.js';

const read = (path: string): string => readFileSync(packagePath(path), 'utf8');
const list = (folder: string, recursive = false): string[] =>
  readdirSync(packagePath(folder), { recursive, encoding: 'utf8' }).map(
    (name) => `${folder}/${name.replaceAll('\\', '/')}`,
  );

describe('the layers', () => {
  it('are kept by every import', () => {
    const files = [...list('apps', true), ...list('libs', true)].filter((path) =>
      /\.[cm]?[jt]sx?$/.test(path),
    );
    expect(files).toContain('libs/event-log/src/index.ts');
    expect(files.flatMap((path) => violations(path, read(path)))).toEqual([]);
  });

  it('have a place for every library', () => {
    expect(list('libs').sort()).toEqual(LIBRARIES.map((name) => `libs/${name}`).sort());
  });

  it('are each a project in nest-cli.json', () => {
    const { projects } = JSON.parse(read('nest-cli.json')) as {
      projects: Record<string, { root: string }>;
    };
    const roots = Object.values(projects).map(({ root }) => root);
    expect(roots.sort()).toEqual([...list('apps'), ...list('libs')].sort());
  });
});

describe('the check', () => {
  it.each([
    ['apps/admin/src/a.tsx', "import { a } from '#text';", 'only the SDK'],
    ['libs/tasks/src/a.ts', "import { a } from '#engine';", 'lower row'],
    ['libs/tasks/src/a.ts', "import type { A } from '#models';", 'lower row'],
    ['libs/tasks/src/a.ts', "export * from '#tasks';", 'lower row'],
    ['libs/tasks/src/a.ts', "await import('#platform');", 'lower row'],
    ['libs/tasks/src/a.spec.ts', "import '#sdk';", 'stands apart'],
    ['apps/cli/src/a.ts', "import '#unlisted';", 'lower row'],
    ['apps/cli/src/a.ts', "import '#sdk';", 'stands apart'],
    ['libs/sdk/src/a.ts', "import '#errors';", 'stands apart'],
    ['apps/cli/src/a.ts', "import '../../server/src/main.js';", 'leaves'],
    ['libs/tasks/src/a.ts', "import '../../text/src/hash.js';", 'leaves'],
    ['libs/tasks/src/a.ts', "import '../../../test/support/world.js';", 'leaves'],
    ['libs/tasks/src/a.ts', "import '@event-driven-io/emmett';", 'Emmett'],
  ])('catches, in %s, %s', (path, source, fault) => {
    expect(violations(path, source)).toEqual([expect.stringContaining(fault)]);
  });

  it('lets a spec use the test support', () => {
    const source = "import '../../../test/support/world.js';";
    expect(violations('libs/tasks/src/a.spec.ts', source)).toEqual([]);
  });
});
