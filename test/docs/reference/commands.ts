import { Help, type Command } from 'commander';
import { program } from '../../../apps/cli/src/program.js';
import { capitalised, code, described, page, table } from './markdown.js';

const help = new Help();

function sectionsOf(command: Command, path: string): string[] {
  if (command.commands.length > 0) {
    return command.commands.flatMap((one) => sectionsOf(one, `${path} ${one.name()}`.trim()));
  }
  const options = help.visibleOptions(command).filter(({ long }) => long !== '--help');
  const rows = [
    ...help.visibleArguments(command).map((one) => [one.name(), help.argumentDescription(one)]),
    ...options
      .filter(({ long }) => long !== '--json')
      .map((one) => [one.flags, help.optionDescription(one)]),
  ].map(([term = '', meaning = '']) => [code(term), described(`${path} ${term}`, meaning)]);
  const summary = capitalised(described(path, command.description()));
  return [
    `## ${path}`,
    `${code(help.commandUsage(command))}: ${summary}.`,
    ...(rows.length > 0 ? [table(['Argument or option', 'Meaning'], rows)] : []),
  ];
}

export function commandsPage(): string {
  return page(
    'Commands',
    'Each but `mcp` also takes `--json`. [API and CLI](../api.md#the-command-line) says how to ' +
      'run them.',
    ...sectionsOf(program, ''),
  );
}
