import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface ExportOptions extends Common {
  readonly out?: string;
  readonly force?: boolean;
}

export interface VerifyOptions extends Common {
  readonly key?: string[];
}

const exporting = (command: Command): Command =>
  command
    .option('--time-zone <zone>', 'such as Asia/Shanghai or +08:00 (default: UTC)')
    .option('--force', 'replace the file if it exists')
    .allowExcessArguments(false);

export function addDossierCommands(program: Command): void {
  exporting(
    subcommand(program, 'dossier', "save a task's signed dossier, with a report to read")
      .argument('<task>', "the task's id")
      .option('-o, --out <file>', 'where (default: dossier-<task>.zip)')
      .option('--language <zh|en>', "of the report's labels (default: the task's)"),
  ).action((taskId: string, options: ExportOptions) =>
    run(options, async (settings) =>
      (await import('./export.js')).saveDossier(settings, taskId, options),
    ),
  );

  exporting(
    subcommand(program, 'register', 'save a signed list of what was published, with the dossiers')
      .requiredOption('--from <date>', 'the first day, such as 2027-01-01')
      .requiredOption('--to <date>', 'the last day, which is included')
      .option('-o, --out <file>', 'where (default: register-<from>-<to>.zip)')
      .option('--language <zh|en>', "of the register's headings (default: en)"),
  ).action((options: ExportOptions) =>
    run(options, async (settings) => (await import('./export.js')).saveRegister(settings, options)),
  );

  subcommand(program, 'verify', 'check a dossier or a register, with no server or database')
    .argument('<file>', 'the ZIP file')
    .option(
      '--key <key>',
      'accept only this signer: a fingerprint or a PEM file (repeatable)',
      (key: string, earlier?: string[]) => [...(earlier ?? []), key],
    )
    .allowExcessArguments(false)
    // Not through `run`: whatever settings lie about on an auditor's machine are no concern of it.
    .action(async (file: string, options: VerifyOptions) =>
      (await import('./verify.js')).verify(file, options),
    );
}
