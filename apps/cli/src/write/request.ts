import { BLUEPRINT } from '#blueprint';
import type { Settings } from '#config';
import { parseOrRefuse, Refusal } from '#errors';
import { NewTask } from '#task-api';
import { readDraft } from '../exchange/files.js';
import { readBounds, type ScopeOptions } from './scope.js';
import { readSources } from './sources.js';

export interface WriteOptions extends ScopeOptions {
  readonly source?: string[];
  readonly draft?: string;
  readonly out?: string;
  readonly yes?: boolean;
  readonly target?: string;
  readonly audience?: string;
  readonly tone?: string;
  readonly confirmOutline?: boolean;
  readonly language?: string;
  readonly length?: string;
  readonly resume?: string;
  readonly repin?: boolean;
  readonly json?: boolean;
}

/** A new task, or the id of one to resume. */
export async function readRequest(
  brief: string | undefined,
  options: WriteOptions,
  settings: Settings,
): Promise<NewTask | string> {
  const { source = [], target, audience, tone, language, length, resume } = options;
  const { bounds, isConfidential } = await readBounds(options, brief, settings);
  if (resume !== undefined) {
    const given = [
      brief,
      source[0],
      options.draft,
      target,
      audience,
      tone,
      language,
      length,
      options.confirmOutline,
      ...Object.values(bounds),
    ];
    if (given.every((value) => value === undefined)) return resume;
    throw new Refusal('invalid', 'A resumed task keeps its brief, sources and options.');
  }
  if (options.repin) throw new Refusal('invalid', '--repin goes with --resume.');
  if (brief === undefined) {
    throw new Refusal('invalid', 'Give the brief first: imprimatur write "brief" --source FILE...');
  }
  const sources = await readSources(source, settings, { confidential: isConfidential });
  const draft = options.draft === undefined ? undefined : await readDraft(options.draft, settings);
  const targetLength = length === undefined ? undefined : Number(length);
  // The target's default holds only where a person is there to be asked.
  const attended = process.stdin.isTTY && !options.yes;
  const confirmOutline =
    options.confirmOutline ?? (attended || target === BLUEPRINT ? undefined : false);
  const all = { target, audience, tone, language, targetLength, confirmOutline };
  // A target refuses a field that it does not know, even an empty one.
  const fields = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  return parseOrRefuse(NewTask, { brief, sources, ...(draft && { draft }), ...fields, ...bounds });
}
