import { Command, Option } from 'commander';
import type { Duties } from '#platform';
import { addAuditCommands } from './audit/commands.js';
import { addBatchCommands } from './batch/commands.js';
import { addCatalogCommands } from './catalog/commands.js';
import { addDossierCommands } from './dossier/commands.js';
import type { EvalOptions } from './eval/options.js';
import { addExchangeCommands } from './exchange/commands.js';
import { addPlanCommand } from './plan/command.js';
import { addKnowledgeCommands } from './knowledge/commands.js';
import { addProjectionCommands } from './projections/commands.js';
import { addReplayCommands } from './replay/commands.js';
import { run, subcommand, type Common } from './subcommand.js';
import { addUserCommands } from './users/commands.js';
import type { WriteOptions } from './write/request.js';

export const program = new Command('imprimatur')
  .description('Writes cited articles from your sources, and publishes them once you approve.')
  .showHelpAfterError('Add --help for usage.')
  .configureOutput({
    outputError(text, write) {
      write(text);
      // Parsing has failed, so there are no options to consult.
      if (!process.argv.includes('--json')) return;
      console.log(JSON.stringify({ error: { message: text.trim().replace(/^error: /, '') } }));
    },
  });

for (const [name, start, description] of [
  ['serve', 'serve', 'serve the API, and run tasks and projections'],
  ['worker', 'work', 'run tasks and projections, without the API'],
] as const) {
  subcommand(program, name, description)
    .option('--no-tasks', 'leave tasks to other processes')
    .option('--no-projections', 'leave projections and their rebuilds to other processes')
    .allowExcessArguments(false)
    .action(({ json = false, tasks, projections }: Common & Duties) =>
      run({ json }, async (settings) =>
        (await import('#platform'))[start](settings, json, { tasks, projections }),
      ),
    );
}

subcommand(program, 'doctor', 'check the database, Redis and the models, and say what to fix')
  .allowExcessArguments(false)
  .action(({ json = false }: Common) =>
    run({ json }, async (settings) => (await import('./doctor.js')).doctor(settings, json)),
  );

subcommand(program, 'write', 'write an article, show it, and ask before publishing')
  .argument('[brief]', 'what to write')
  .option('-s, --source <paths...>', 'PDF, DOCX, HTML, Markdown or text files, or folders')
  .option(
    '--base <names...>',
    'knowledge bases to search, or all (default: all, if there is no --source)',
  )
  .option(
    '--draft <file>',
    'a DOCX or Markdown text of your own, to check and publish, not to write',
  )
  .option('--document <ids...>', 'single documents of knowledge bases to search')
  .option('--web', 'search the web too')
  .option('--domain <domains...>', 'search the web, but only these sites')
  .option('--from <date>', 'retrieve only what is dated on or after this day (YYYY-MM-DD)')
  .option('--to <date>', 'retrieve only what is dated on or before this day')
  .option('--confidential', 'use only internal endpoints; this cannot be undone')
  .option('-o, --out <file>', 'also save the approved article here')
  .option('-y, --yes', 'publish without asking, if the review passed')
  .option(
    '--target <id>',
    'article (default), wechat, video_script, social_post, answer or blueprint',
  )
  .option('--audience <text>', 'who it is for')
  .option('--tone <text>', 'how it should sound')
  .option('--confirm-outline', "ask about the outline (default: the target's, on a terminal)")
  .option('--no-confirm-outline', 'write without asking about the outline')
  .option('--language <zh|en>', "the article's language (default: the brief's)")
  .option('--length <number>', 'words for English, characters for Chinese')
  .option('--resume <task>', 'go on with an earlier task, retrying it if it failed')
  .option('--repin', 'with --resume, retry a failed task under the present model settings')
  .allowExcessArguments(false)
  .action((brief: string | undefined, options: WriteOptions) =>
    run(options, async (settings) =>
      (await import('./write/write.js')).write(settings, brief, options),
    ),
  );

subcommand(program, 'tasks', 'list tasks, newest first')
  .option('--status <statuses>', 'only these, separated by commas')
  .option('--target <id>', 'only those of this target')
  .option('--owner <actor>', 'only those of this owner, such as user:mei')
  .option('--batch <id>', 'only those of this batch')
  .option('-q <words>', 'only those with these words in their title or brief')
  .option('--created-from <time>', 'only those created at this ISO date or time, or later')
  .option('--created-before <time>', 'only those created before it')
  .option('--limit <number>', 'how many (default: 50)')
  .option('--cursor <cursor>', 'go on from an earlier page')
  .addOption(
    new Option('--csv <file>', 'save all that match as a spreadsheet').conflicts([
      'limit',
      'cursor',
    ]),
  )
  .option('--language <zh|en>', 'with --csv, of the headings (default: en)')
  .option('--time-zone <zone>', 'with --csv, such as Asia/Shanghai (default: UTC)')
  .option('--force', 'with --csv, replace the file')
  .action(({ json, csv, ...filter }: Common & { csv?: string }) =>
    run({ json }, async (settings) => {
      const { listTasks, saveTasks } = await import('./tasks.js');
      return csv === undefined
        ? listTasks(settings, filter, !!json)
        : saveTasks(settings, csv, filter, !!json);
    }),
  );

// It takes no --json: its standard output is the protocol's.
program
  .command('mcp')
  .description('serve MCP on standard input and output, as the holder of IMPRIMATUR_TOKEN')
  .option('--url <url>', 'a running server (default: IMPRIMATUR_URL, or else it runs its own)')
  .allowExcessArguments(false)
  .action(({ url }: { url?: string }) =>
    run({}, async (settings) => (await import('./mcp.js')).serveMcp(settings, url)),
  );

const BRIEF_OPTIONS = [
  'set',
  'only',
  'parallel',
  'out',
  'compareModel',
  'compareProfile',
  'comparePrompts',
];

subcommand(
  program,
  'eval',
  'measure the writing on a set of briefs, the checker on claims, or retrieval on questions',
)
  .option('--set <file>', 'briefs as JSON Lines (default: the 16 that ship with Imprimatur)')
  .option('--only <ids>', 'only these briefs, separated by commas')
  .option('--parallel <number>', 'how many briefs at once (default: 1)')
  .option('--out <folder>', 'save each draft here, with its findings and calls')
  .option('--compare-model <name>', 'run again with this model, at the same endpoint')
  .option('--compare-profile <name>', 'run again with the settings in .env.<name>')
  .option('--compare-prompts <folder>', 'run again with the prompts in this folder')
  .addOption(
    new Option('--claims <file>', 'score the citation checker on labelled JSON Lines').conflicts(
      BRIEF_OPTIONS,
    ),
  )
  .addOption(
    new Option(
      '--retrieval <folder>',
      'score search on its corpus.jsonl and queries.jsonl',
    ).conflicts([...BRIEF_OPTIONS, 'claims', 'useModel']),
  )
  .option('--use-model', 'with --claims, also let the model judge the doubtful ones')
  .allowExcessArguments(false)
  .action((options: EvalOptions) =>
    run(options, async (settings) => {
      const { claims, retrieval } = options;
      if (retrieval !== undefined) {
        return (await import('./eval/retrieval.js')).evaluateRetrieval(
          settings,
          retrieval,
          options,
        );
      }
      return claims === undefined
        ? (await import('./eval/eval.js')).evaluate(settings, options)
        : (await import('./eval/claims.js')).evaluateClaims(settings, claims, options);
    }),
  );

addExchangeCommands(program);
addPlanCommand(program);
addBatchCommands(program);
addKnowledgeCommands(program);
addCatalogCommands(program);
addAuditCommands(program);
addReplayCommands(program);
addProjectionCommands(program);
addDossierCommands(program);
addUserCommands(program);
