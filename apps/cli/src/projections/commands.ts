import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface RebuildOptions extends Common {
  readonly check?: boolean;
}

export function addProjectionCommands(program: Command): void {
  const projections = program.command('projections').description('the tables built from the log');

  subcommand(projections, 'status', 'show how far each has got, and what has stopped it')
    .allowExcessArguments(false)
    .action((options: Common) =>
      run(options, async (settings) => (await import('./status.js')).showStatus(settings, options)),
    );

  subcommand(projections, 'rebuild', 'build them again from the log, or go on with doing so')
    .argument('[names...]', 'which (default: all)')
    .option('--check', 'swap nothing in, and report the live rows that differ')
    .action((names: string[], options: RebuildOptions) =>
      run(options, async (settings) =>
        (await import('./rebuild.js')).rebuild(settings, names, options),
      ),
    );

  subcommand(projections, 'cancel', 'stop a rebuild or a check, in whichever process it runs')
    .argument('[names...]', 'which (default: all that are under way or have failed)')
    .action((names: string[], options: Common) =>
      run(options, async (settings) =>
        (await import('./upkeep.js')).cancel(settings, names, options),
      ),
    );

  subcommand(projections, 'prune', "drop other versions' tables that no server uses")
    .allowExcessArguments(false)
    .action((options: Common) =>
      run(options, async (settings) => (await import('./upkeep.js')).prune(settings, options)),
    );
}
