import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface PlanOptions extends Common {
  readonly channel?: string[];
  readonly title?: string;
  readonly summary?: string;
  readonly at?: string;
  readonly cover?: string;
  readonly show?: string;
}

export function addPlanCommand(program: Command): void {
  subcommand(program, 'plan', 'show or change what each channel will get')
    .argument('<task>', "the task's id")
    .option('--channel <name...>', 'each may end in :draft, :publish, :html, :markdown or :new')
    .option('--title <text>', "in place of the publisher's")
    .option('--summary <text>', "in place of the publisher's")
    .option('--at <time>', 'such as 2027-03-01T09:00:00+08:00, or "now"')
    .option('--cover <file>', 'a PNG, JPEG, GIF or WebP')
    .option('--show <channel>', "print that channel's bytes")
    .allowExcessArguments(false)
    .action((taskId: string, options: PlanOptions) =>
      run(options, async (settings) => (await import('./plan.js')).plan(settings, taskId, options)),
    );
}
