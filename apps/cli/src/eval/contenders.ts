import { parseSettings, readEnvironment, type Settings } from '#config';
import type { Pipeline } from '#engine';
import { Refusal } from '#errors';
import { readPrompts, withPrompts } from '#evaluation';
import { writingPipelines } from '#writing';
import type { EvalOptions } from './options.js';

/** One column of the report. */
export interface Contender {
  readonly label: string;
  readonly settings: Settings;
  readonly pipelines: readonly Pipeline[];
}

/** The present settings and, if any `--compare-` option is given, what they all make of them. */
export async function contendersOf(base: Settings, options: EvalOptions): Promise<Contender[]> {
  const { compareModel, compareProfile, comparePrompts } = options;
  const first = { label: writerOf(base), settings: base, pipelines: writingPipelines };
  if ((compareModel ?? compareProfile ?? comparePrompts) === undefined) return [first];

  const profiled = compareProfile === undefined ? base : underProfile(compareProfile);
  const settings = compareModel === undefined ? profiled : withModel(profiled, compareModel);
  const label = writerOf(settings) + (compareProfile ? `, profile ${compareProfile}` : '');
  if (comparePrompts === undefined) return [first, { ...first, label, settings }];

  if (!settings.model.endpoint) throw needsModel('--compare-prompts');
  const agents = writingPipelines.flatMap((pipeline) => pipeline.agents);
  const prompts = await readPrompts(comparePrompts, agents);
  const versions = [...prompts].map(([role, { version }]) => `${role} v${version}`);
  const pipelines = withPrompts(writingPipelines, prompts);
  return [first, { label: `${label}, prompts ${versions.join(', ')}`, settings, pipelines }];
}

export function needsModel(option: string): Refusal {
  return new Refusal('invalid', `${option} needs a model. Set LLM_API_BASE and LLM_MODEL.`);
}

function writerOf({ model: { endpoint } }: Settings): string {
  if (!endpoint) return 'the extractive writer';
  return [...new Set([endpoint.strong.model, endpoint.fast.model])].join(' and ');
}

function underProfile(profile: string): Settings {
  if (profile.trim() === '') throw new Refusal('invalid', '--compare-profile needs a name.');
  return parseSettings(readEnvironment(process.cwd(), { ...process.env, PROFILE: profile }));
}

function withModel(settings: Settings, model: string): Settings {
  const { endpoint } = settings.model;
  if (!endpoint) throw needsModel('--compare-model');
  if (model.trim() === '') throw new Refusal('invalid', '--compare-model needs a name.');
  // The price that is set is the other model's.
  const change = { model, price: undefined };
  const [fast, strong] = [
    { ...endpoint.fast, ...change },
    { ...endpoint.strong, ...change },
  ];
  return { ...settings, model: { ...settings.model, endpoint: { fast, strong } } };
}
