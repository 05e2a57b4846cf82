import { Option, type Command } from 'commander';
import { repeated, run, subcommand } from '../subcommand.js';
import type { ForkOptions } from './fork-request.js';
import type { ReplayFlags } from './replay.js';

export function addReplayCommands(program: Command): void {
  const ofDiff = ['diff', 'from', 'to'];
  subcommand(program, 'replay', 'show a task as it was, its calls, or what changed')
    .argument('<task>', "the task's id")
    .option('--at <point>', 'a seq, or an ISO time with its zone (default: now)')
    .addOption(
      new Option(
        '--content <keys>',
        'also print these artifacts, separated by commas, or "all"',
      ).conflicts([...ofDiff, 'calls', 'call']),
    )
    .addOption(
      new Option('--calls', 'list the model and tool calls').conflicts([...ofDiff, 'call']),
    )
    .addOption(new Option('--call <seq>', "print one call's request and reply").conflicts(ofDiff))
    .option('--diff', 'show what changed between two points')
    .option('--from <point>', 'the earlier one (default: the creation, or what a fork inherited)')
    .addOption(new Option('--to <point>', 'the later one (default: --at)').conflicts('at'))
    .allowExcessArguments(false)
    .action((id: string, options: ReplayFlags) =>
      run(options, async (settings) => (await import('./replay.js')).replay(settings, id, options)),
    );

  subcommand(
    program,
    'fork',
    'make a new task from a point of another, and run it to its next gate',
  )
    .argument('<task>', "the original's id")
    .option('--at <point>', 'a seq, or an ISO time with its zone (default: now)')
    .option('--brief <text>', 'another brief')
    .option('--model <name>', 'another model for both tiers, at the configured endpoint')
    .option('--model-fast <name>', 'for the fast tier only')
    .option('--model-strong <name>', 'for the strong tier only')
    .option('--prompt <role=file>', 'another prompt for a role (may be repeated)', repeated)
    .option('--outline <file>', 'changes to the outline, as JSON')
    .option('--audience <text>', 'who it is for')
    .option('--tone <text>', 'how it should sound')
    .option('--language <zh|en>', "the article's language")
    .option('--length <number>', 'words for English, characters for Chinese')
    .option('--confirm-outline', "stop at the outline (default: the original's)")
    .option('--no-confirm-outline', 'go past the outline')
    .option('--repin', "start from the present model settings and prompts, not the original's")
    .option('--keep', 'use other models and prompts only for work after the point')
    .option('--token-budget <number>', 'the most tokens that its own calls may take')
    .option('--no-start', 'only create it')
    .allowExcessArguments(false)
    .action((id: string, options: ForkOptions) =>
      run(options, async (settings) => (await import('./fork.js')).fork(settings, id, options)),
    );
}
