import type { Command } from 'commander';
import { repeated, run, subcommand, type Common } from '../subcommand.js';
import type { ErasureOptions } from './erasure.js';
import type { LogOptions } from './log.js';

const withTrust = (command: Command): Command =>
  command
    .option('--checkpoint <file>', 'a checkpoint that you kept (repeatable)', repeated)
    .option('--key <key>', "the signer's fingerprint or PEM file (repeatable)", repeated);

const WITHOUT_KEY = ['--without-secret-key', 'rely on checkpoints alone, not on macs'] as const;

export function addAuditCommands(program: Command): void {
  const log = program.command('log').description('prove, back up and move the event log');

  withTrust(subcommand(log, 'verify', 'check that no event was edited, removed, forged or moved'))
    .option('--file <export>', 'check an exported log, not the store')
    .option(...WITHOUT_KEY)
    .allowExcessArguments(false)
    .action((options: LogOptions) =>
      run(options, async (settings) => (await import('./log.js')).verify(settings, options)),
    );

  subcommand(log, 'checkpoint', 'print a signed checkpoint of the log, to keep').action(
    (options: Common) =>
      run(options, async (settings) => (await import('./keys.js')).printCheckpoint(settings)),
  );

  subcommand(log, 'export', 'write the whole log to a file, as JSON Lines')
    .argument('<file>')
    .option('--force', 'replace the file if it exists')
    .option(...WITHOUT_KEY)
    .allowExcessArguments(false)
    .action((file: string, options: LogOptions) =>
      run(options, async (settings) => (await import('./log.js')).save(settings, file, options)),
    );

  withTrust(subcommand(log, 'import', 'fill an empty store from an exported log'))
    .argument('<file>')
    .option('--reseal', "give every event a new mac, under this store's SECRET_KEY")
    .option('--accept-unsigned', 'with --reseal, also take events that no checkpoint covers')
    .allowExcessArguments(false)
    .action((file: string, options: LogOptions) =>
      run(options, async (settings) => (await import('./log.js')).load(settings, file, options)),
    );

  const key = program.command('key').description('the key that signs checkpoints and dossiers');

  subcommand(key, 'show', 'print its fingerprint and public key').action((options: Common) =>
    run(options, async (settings) => (await import('./keys.js')).showKey(settings, options)),
  );

  subcommand(key, 'rotate', 'replace it with a new key, which it vouches for').action(
    (options: Common) =>
      run(options, async (settings) => (await import('./keys.js')).rotateKey(settings, options)),
  );

  subcommand(program, 'hold', 'put a task under a legal hold, or release one')
    .argument('<task>')
    .requiredOption('--reason <text>', 'why')
    .option('--release <hold>', 'release this hold')
    .allowExcessArguments(false)
    .action((task: string, options: ErasureOptions) =>
      run(options, async (settings) =>
        (await import('./erasure.js')).hold(settings, task, options),
      ),
    );

  subcommand(program, 'erase', "remove an ended task's texts for good")
    .argument('<task>')
    .requiredOption('--reason <text>', 'why; this stays in the log')
    .option('-y, --yes', 'do not ask')
    .allowExcessArguments(false)
    .action((task: string, options: ErasureOptions) =>
      run(options, async (settings) =>
        (await import('./erasure.js')).erase(settings, task, options),
      ),
    );

  subcommand(program, 'erasures', 'list erased tasks and documents, newest first')
    .option('--limit <number>', 'how many (default: 50)')
    .option('--cursor <cursor>', 'go on from an earlier page')
    .allowExcessArguments(false)
    .action((options: Common) =>
      run(options, async (settings) =>
        (await import('./erasure.js')).listErasures(settings, options),
      ),
    );
}
