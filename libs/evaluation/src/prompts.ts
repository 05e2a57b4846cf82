import { readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { parsePrompt, type Agent, type Pipeline } from '#engine';
import { messageOf, Refusal } from '#errors';
import { readTextFile } from './json-lines.js';

type Prompt = Agent['prompt'];
export type Prompts = ReadonlyMap<string, Prompt>;

/** The shipped prompts' folders, so that a copy of them can be edited and used as it is. */
const FOLDER_ROLES = new Map([
  ['planner', 'queries'],
  ['researcher', 'research'],
  ['outliner', 'outline'],
  ['writer', 'write'],
  ['reviewer', 'review'],
  ['rewriter', 'rewrite'],
  ['lead-editor', 'lead'],
  ['publisher', 'publish'],
]);

const PROMPT_FILE = /^([^/]+?)(?:\/prompt\.v(\d{1,6}))?\.md$/;

/** By role, from `<role>.md` or `<role>/prompt.v<N>.md`. Of several versions, the highest. */
export async function readPrompts(folder: string, agents: readonly Agent[]): Promise<Prompts> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new Refusal('invalid', `Cannot read the prompts in ${folder}. ${messageOf(error)}`);
  });
  const prompts = new Map<string, Prompt>();
  const roles = [...new Set(agents.map(({ role }) => role))].join(', ');
  for (const name of names.filter((one) => /(?<!README)\.md$/.test(one)).sort()) {
    const path = join(folder, name);
    const [, owner = '', version] = PROMPT_FILE.exec(name.replaceAll(sep, '/')) ?? [];
    const agent = agents.find(({ role }) => role === (FOLDER_ROLES.get(owner) ?? owner));
    if (!agent) {
      const forms = '<role>.md or <role>/prompt.v<N>.md';
      throw new Refusal('invalid', `${path} is not ${forms}. The roles are ${roles}.`);
    }
    const number = version === undefined ? agent.prompt.version + 1 : Number(version);
    const prompt = parsePrompt(await readTextFile(path), number);
    if (prompt.user === '') {
      const form = "the system message, a line of ---, and then the user's message";
      throw new Refusal('invalid', `${path} must hold ${form}.`);
    }
    const other = prompts.get(agent.role)?.version ?? -1;
    if (other === number) {
      throw new Refusal('invalid', `${path} is a second version ${number} for ${agent.role}.`);
    }
    if (number > other) prompts.set(agent.role, prompt);
  }
  if (prompts.size > 0) return prompts;
  throw new Refusal('invalid', `${folder} holds no prompt. Add <role>.md for one of ${roles}.`);
}

/** A task pins its pipeline's agents, and asks with the pinned prompts. */
export function withPrompts(pipelines: readonly Pipeline[], prompts: Prompts): Pipeline[] {
  return pipelines.map((pipeline) => ({
    ...pipeline,
    agents: pipeline.agents.map((agent) => ({
      ...agent,
      prompt: prompts.get(agent.role) ?? agent.prompt,
    })),
  }));
}
