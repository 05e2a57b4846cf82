import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export function addProjectionCommands(program: Command): void {
  const projections = program.command('projections').description('the tables built from the log');

  subcommand(projections, 'status', 'show how far each has got').action((options: Common) =>
    run(options, async (settings) =>
      (await import('./projections.js')).showStatus(settings, !!options.json),
    ),
  );

  subcommand(projections, 'rebuild', 'build them again from the log')
    .argument('[names...]', 'which (default: all)')
    .action((names: string[], options: Common) =>
      run(options, async (settings) =>
        (await import('./projections.js')).rebuild(settings, names, !!options.json),
      ),
    );
}
