import type { Command } from 'commander';
import { run, subcommand, type Common } from '../subcommand.js';

export interface SaveOptions extends Common {
  readonly format?: string;
  readonly entity?: string;
  readonly package?: string;
  readonly out?: string;
  readonly force?: boolean;
}

export interface ImportOptions extends Common {
  readonly save?: boolean;
  readonly skipConflicts?: boolean;
}

export function addExchangeCommands(program: Command): void {
  subcommand(
    program,
    'export',
    "save a task's article as Markdown, HTML, DOCX or JSON, or its blueprint",
  )
    .argument('<task>', "the task's id")
    .option(
      '-f, --format <format>',
      "markdown, html, docx or json (default: by --out's ending, or markdown). For a blueprint: json, json-schema, mermaid or markdown",
    )
    .option('--entity <id>', "with mermaid, draw this entity's states")
    .option('--package <number>', 'which version of a blueprint (default: the latest)')
    .option(
      '-o, --out <file>',
      'where (default: <task>.<ending>, with -draft until it is approved)',
    )
    .option('--force', 'replace the file if it exists')
    .allowExcessArguments(false)
    .action((taskId: string, options: SaveOptions) =>
      run(options, async (settings) =>
        (await import('./export.js')).saveExport(settings, taskId, options),
      ),
    );

  subcommand(program, 'import', 'compare an edited export with its task, and save it as a revision')
    .argument('<task>', "the task's id")
    .argument('<file>', 'the DOCX or Markdown file')
    .option('--save', 'save the changes, and not only show them')
    .option('--skip-conflicts', "keep the task's text wherever it too has changed since the export")
    .allowExcessArguments(false)
    .action((taskId: string, file: string, options: ImportOptions) =>
      run(options, async (settings) =>
        (await import('./import.js')).importFile(settings, taskId, file, options),
      ),
    );
}
