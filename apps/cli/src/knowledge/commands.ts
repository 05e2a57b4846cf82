import { Option, type Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface CreateOptions extends Common {
  readonly readers?: string;
  readonly everyone?: boolean;
  readonly confidential?: boolean;
}

export interface WithdrawOptions extends Common {
  readonly reason: string;
  readonly supersededBy?: string;
}

const BASE = "the base's id or name";

export function addKnowledgeCommands(program: Command): void {
  const knowledge = program
    .command('knowledge')
    .description('keep knowledge bases, and search them');
  const command = (name: string, description: string): Command =>
    subcommand(knowledge, name, description).allowExcessArguments(false);

  command('create', 'create a base, and print its id')
    .argument('<name>', 'what to call it')
    .option('--readers <usernames>', 'who may read it, separated by commas (default: nobody)')
    .addOption(new Option('--everyone', 'let every user read it').conflicts('readers'))
    .option('--confidential', 'keep its texts from every endpoint that is not internal')
    .action((name: string, options: CreateOptions) =>
      run(options, async (settings) =>
        (await import('./bases.js')).create(settings, name, options),
      ),
    );

  command('list', "list the bases, or one base's documents")
    .argument('[base]', BASE)
    .option('--status <status>', 'only documents that are processing, ready, failed or withdrawn')
    .option('--limit <number>', 'how many documents (default: 50)')
    .option('--cursor <cursor>', 'go on from an earlier page')
    .action((base: string | undefined, options: Common) =>
      run(options, async (settings) =>
        base === undefined
          ? (await import('./bases.js')).listBases(settings, options)
          : (await import('./documents.js')).listDocuments(settings, base, options),
      ),
    );

  command('add', 'add files and whole folders, and wait until they are parsed')
    .argument('<base>', BASE)
    .argument('<paths...>', 'PDF, DOCX, HTML, Markdown and text files, or folders of them')
    .option('--date <date>', 'such as 2027-01-31 (default: what each file states)')
    .option('--title <text>', "for one file (default: the file's own)")
    .option('--url <url>', 'for one file: where readers can find it')
    .option('--supersedes <document>', 'for one file: withdraw this document once it is ready')
    .option('--reason <text>', 'why that document is superseded')
    .option('--readmit', 'also take files that were withdrawn or erased')
    .action((base: string, paths: string[], options: Common) =>
      run(options, async (settings) =>
        (await import('./add.js')).add(settings, base, paths, options),
      ),
    );

  command('search', 'print the passages that best match a question')
    .argument('<base>', BASE)
    .argument('<words...>', 'the question')
    .option('--limit <number>', 'how many (default: 10)')
    .option('--from <date>', 'only documents of this date or later')
    .option('--to <date>', 'only documents of this date or earlier')
    .action((base: string, words: string[], options: Common) =>
      run(options, async (settings) =>
        (await import('./documents.js')).search(settings, base, words.join(' '), options),
      ),
    );

  command('withdraw', 'take a document out of use')
    .argument('<document>', "the document's id")
    .requiredOption('--reason <text>', 'why')
    .option('--superseded-by <document>', 'the document that takes its place')
    .action((id: string, options: WithdrawOptions) =>
      run(options, async (settings) =>
        (await import('./documents.js')).withdraw(settings, id, options),
      ),
    );
}
