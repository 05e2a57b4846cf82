import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface UploadOptions extends Common {
  readonly ignoreUnknown?: boolean;
  readonly base?: string[];
  readonly length?: string;
  readonly confirmOutline?: boolean;
  readonly confidential?: boolean;
  readonly web?: boolean;
}

export interface TemplateOptions extends Common {
  readonly language?: string;
  readonly force?: boolean;
}

const withSheet = (command: Command): Command =>
  command
    .argument('<file>', 'a CSV or XLSX with a column headed Brief or 写作要求')
    .option('--sheet <name>', 'of a workbook (default: the first that has briefs)')
    .option('--encoding <name>', 'of a CSV, such as gbk (default: detected)')
    .option('--date-order <dmy|mdy>', 'how to read a date such as 01/02/2026')
    .option('--budget <tokens>', 'the most that all its tasks may take')
    .option('--round <label>', 'under a new label, rows uploaded before become tasks again')
    .option('--ignore-unknown', 'go on without the columns that are not known')
    .option('--target <id>', 'this and the rest are for rows that leave the column empty')
    .option('--language <zh|en>', "the articles' language")
    .option('--length <number>', 'words for English, characters for Chinese')
    .option('--audience <text>', 'who they are for')
    .option('--tone <text>', 'how they should sound')
    .option('--article-type <text>', 'such as news or explainer')
    .option('--constraints <text>', 'notes for the agents')
    .option('--base <names...>', 'knowledge bases to search, or all')
    .option('--web', 'search the web too')
    .option('--domains <list>', 'search the web, but only these sites')
    .option('--confirm-outline', "wait at each outline (default: the target's)")
    .option('--no-confirm-outline', 'write without waiting at the outline')
    .option('--token-budget <tokens>', 'the most that one task may take')
    .option('--confidential', 'use only internal endpoints, for every row');

export function addBatchCommands(program: Command): void {
  const batch = program.command('batch').description('create many tasks from a sheet of briefs');
  const command = (name: string, description: string): Command =>
    subcommand(batch, name, description).allowExcessArguments(false);
  const upload = () => import('./upload.js');
  const manage = () => import('./manage.js');
  const ID = "the batch's id";

  command('template', 'save an empty sheet with every column')
    .argument('<file>', 'such as briefs.csv')
    .option('--language <zh|en>', 'of the headings (default: en)')
    .option('--force', 'replace the file')
    .action((file: string, options: TemplateOptions) =>
      run(options, async (settings) => (await upload()).saveTemplate(settings, file, options)),
    );

  withSheet(command('preview', 'check every row, and create nothing')).action(
    (file: string, options: UploadOptions) =>
      run(options, async (settings) => (await upload()).preview(settings, file, options)),
  );

  withSheet(command('create', 'create a task for each new row, for a server to run')).action(
    (file: string, options: UploadOptions) =>
      run(options, async (settings) => (await upload()).create(settings, file, options)),
  );

  command('list', 'list batches, newest first')
    .option('--limit <number>', 'how many (default: 20)')
    .option('--cursor <cursor>', 'go on from an earlier page')
    .action((options: Common) =>
      run(options, async (settings) => (await manage()).list(settings, options)),
    );

  command('show', "print a batch's progress")
    .argument('<batch>', ID)
    .action((id: string, options: Common) =>
      run(options, async (settings) => (await manage()).show(settings, id, options)),
    );

  command('budget', "raise a batch's budget")
    .argument('<batch>', ID)
    .argument('<tokens>', 'the new total')
    .action((id: string, tokens: string, options: Common) =>
      run(options, async (settings) => (await manage()).raise(settings, id, tokens, options)),
    );

  command('retry', 'give the tasks that failed or could not start another turn')
    .argument('<batch>', ID)
    .action((id: string, options: Common) =>
      run(options, async (settings) => (await manage()).retry(settings, id, options)),
    );

  command('cancel', 'cancel a batch and its unfinished tasks')
    .argument('<batch>', ID)
    .option('--keep-started', 'cancel only the tasks that have not started')
    .action((id: string, options: Common) =>
      run(options, async (settings) => (await manage()).cancel(settings, id, options)),
    );
}
