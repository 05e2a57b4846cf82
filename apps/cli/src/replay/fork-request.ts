import { messageOf, parseOrRefuse, Refusal } from '#errors';
import { readTextFile } from '#evaluation';
import { ForkRequest } from '#task-api';

export interface ForkOptions {
  readonly at?: string;
  readonly brief?: string;
  readonly model?: string;
  readonly modelFast?: string;
  readonly modelStrong?: string;
  readonly prompt?: string[];
  readonly outline?: string;
  readonly audience?: string;
  readonly tone?: string;
  readonly language?: string;
  readonly length?: string;
  readonly confirmOutline?: boolean;
  readonly repin?: boolean;
  readonly keep?: boolean;
  readonly tokenBudget?: string;
  readonly start: boolean;
  readonly json?: boolean;
}

const numberOf = (text?: string): number | undefined =>
  text === undefined ? undefined : Number(text);

export async function readForkRequest(options: ForkOptions): Promise<ForkRequest> {
  const { model, modelFast: fast = model, modelStrong: strong = model, ...others } = options;
  const { prompt = [], outline, length, tokenBudget, json: _json, ...plain } = others;
  return parseOrRefuse(ForkRequest, {
    ...plain,
    model: (fast ?? strong) === undefined ? undefined : { fast, strong },
    prompts: Object.fromEntries(await Promise.all(prompt.map(readPrompt))),
    outline: outline === undefined ? undefined : await readJson(outline),
    targetLength: numberOf(length),
    tokenBudget: numberOf(tokenBudget),
  });
}

async function readPrompt(pair: string): Promise<[string, string]> {
  const [, role, path] = /^(\w+)=(.+)$/.exec(pair) ?? [];
  if (role && path) return [role, await readTextFile(path)];
  throw new Refusal('invalid', '--prompt takes a role and a file, such as write=prompt.md');
}

async function readJson(path: string): Promise<unknown> {
  const text = await readTextFile(path);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', `${path} is not JSON. ${messageOf(error)}`);
  }
}
