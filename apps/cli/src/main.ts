#!/usr/bin/env node
import { Command } from 'commander';
import type { Settings } from '#config';
import type { WriteOptions } from './write/write.js';

interface Common {
  readonly json?: boolean;
}

// Everything else is loaded once a command is chosen, so that --help and usage errors are instant.
async function run({ json }: Common, main: (settings: Settings) => Promise<void>): Promise<void> {
  await (await import('#platform')).runProgram(json === true, main);
}

const program = new Command('imprimatur')
  .description('Writes cited articles from your sources, and publishes them once you approve.')
  .showHelpAfterError('Add --help for usage.');

const subcommand = (parent: Command, name: string, description: string): Command =>
  parent.command(name).description(description).option('--json', 'print the result as JSON');

subcommand(program, 'serve', 'serve the API and run tasks').action((options: Common) =>
  run(options, async (settings) => (await import('#platform')).serve(settings, !!options.json)),
);

subcommand(program, 'write', 'write an article, show it, and ask before publishing')
  .argument('[brief]', 'what to write')
  .option('-s, --source <files...>', 'text or Markdown files to write from')
  .option('-o, --out <file>', 'also save the approved article here')
  .option('-y, --yes', 'publish without asking, if the review passed')
  .option('--target <id>', 'article (default), wechat, video_script, social_post or answer')
  .option('--audience <text>', 'who it is for')
  .option('--tone <text>', 'how it should sound')
  .option('--confirm-outline', "ask about the outline (default: the target's, on a terminal)")
  .option('--no-confirm-outline', 'write without asking about the outline')
  .option('--language <zh|en>', "the article's language (default: the brief's)")
  .option('--length <number>', 'words for English, characters for Chinese')
  .option('--resume <task>', 'go on with an earlier task, retrying it if it failed')
  .option('--repin', 'with --resume, retry under the present model settings')
  .allowExcessArguments(false)
  .action((brief: string | undefined, options: WriteOptions) =>
    run(options, async (settings) =>
      (await import('./write/write.js')).write(settings, brief, options),
    ),
  );

subcommand(program, 'tasks', 'list tasks, newest first')
  .option('--status <statuses>', 'only these, separated by commas')
  .option('--limit <number>', 'how many (default: 50)')
  .option('--cursor <cursor>', 'go on from an earlier page')
  .action(({ json, ...filter }: Common) =>
    run({ json }, async (settings) =>
      (await import('./tasks.js')).listTasks(settings, filter, !!json),
    ),
  );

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

await program.parseAsync();
