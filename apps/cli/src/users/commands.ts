import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface AddOptions extends Common {
  readonly roles: string;
  readonly name?: string;
  readonly email?: string;
}

export function addUserCommands(program: Command): void {
  const users = program.command('users').description('the people who can sign in');

  subcommand(users, 'list', 'list them, with their roles')
    .allowExcessArguments(false)
    .action((options: Common) =>
      run(options, async (settings) => (await import('./users.js')).list(settings, options)),
    );

  subcommand(users, 'add', 'add one, and print a link that invites them')
    .argument('<username>', 'which cannot be changed later')
    .requiredOption('--roles <roles>', 'author, approver, auditor or admin, separated by commas')
    .option('--name <text>', 'what others see (default: the username)')
    .option('--email <address>', 'lets them in through the OpenID Connect provider')
    .allowExcessArguments(false)
    .action((username: string, options: AddOptions) =>
      run(options, async (settings) =>
        (await import('./users.js')).add(settings, username, options),
      ),
    );

  subcommand(users, 'link', 'print a link that signs one in once, and lets them set a password')
    .argument('[username]', 'whom (default: the built-in administrator)')
    .allowExcessArguments(false)
    .action((username: string | undefined, options: Common) =>
      run(options, async (settings) =>
        (await import('./users.js')).link(settings, username, options),
      ),
    );
}
