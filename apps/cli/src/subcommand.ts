import type { Command } from 'commander';
import type { Settings } from '#config';

export interface Common {
  readonly json?: boolean;
}

export function subcommand(parent: Command, name: string, description: string): Command {
  return parent.command(name).description(description).option('--json', 'print the result as JSON');
}

/** Gathers the values of an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

// Everything else is loaded once a command is chosen, so that --help and usage errors are instant.
export async function run(
  { json }: Common,
  main: (settings: Settings) => Promise<void>,
): Promise<void> {
  await (await import('#platform')).runProgram(json === true, main);
}
