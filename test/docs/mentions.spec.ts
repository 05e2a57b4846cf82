import { describe, expect, it } from '@jest/globals';
import type { Command } from 'commander';
import { program } from '../../apps/cli/src/program.js';
import { exists, manualPages, read } from './pages.js';

const text = [...manualPages()]
  .filter(([path]) => !path.startsWith('docs/reference/'))
  .map(([, page]) => page)
  .join('\n');

function mentions(pattern: RegExp): string[] {
  const found = text.match(pattern) ?? [];
  expect(found).not.toEqual([]);
  return found;
}

/** Whether the words lead to a command, and it has each of the options among them. */
function isCommand(words: readonly string[], command: Command = program): boolean {
  const [first = '', ...rest] = words;
  if (command.commands.length > 0 && /^[a-z]/.test(first)) {
    const named = command.commands.find((one) => one.name() === first);
    return named !== undefined && isCommand(rest, named);
  }
  const options = command.createHelp().visibleOptions(command);
  return words.every((word) => !word.startsWith('--') || options.some(({ long }) => long === word));
}

describe('what the manual names exists', () => {
  it('files', () => {
    const files = mentions(/(?<=`)(apps|libs|test|\.scripts|\.ci)\/[\w./-]+(?=`)/g);
    expect(files.filter((path) => !exists(path))).toEqual([]);
  });

  it('npm scripts', () => {
    const { scripts } = JSON.parse(read('package.json')) as { scripts: object };
    const named = mentions(/(?<=npm run (-s )?)[a-z][\w:-]*/g);
    expect(named.filter((name) => !(name in scripts))).toEqual([]);
  });

  it('commands and their options', () => {
    const lines = mentions(/(?<=(^|`|=\S+ )imprimatur )(?!dossier`|checkpoint`)[^`#\n]+/gm);
    expect(lines.filter((line) => !isCommand(line.split(' ')))).toEqual([]);
  });

  it('routes', () => {
    const reference = read('docs/reference/routes.md');
    const routes = mentions(/(?<=`)(GET|POST) \/(?!script`|received`)[\w{}./-]+(?=[?`])/g);
    const listed = (route: string): boolean =>
      reference.includes(`\`${route.replace('/api/v1', '')}\``);
    expect(routes.filter((route) => !listed(route))).toEqual([]);
  });
});
