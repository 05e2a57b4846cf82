import { z } from 'zod';
import type { Tier } from '#config';
import { readPrompt, type Agent } from '#engine';
import { LANGUAGE_NAMES, textCache, type Language } from '#text';
import { CODES, type Code } from '../checks/codes.js';
import { actionReplyOf } from '../contracts/action.js';
import { behaviourOf, Skeleton, topologyOf } from '../contracts/architecture.js';
import { among, Sentence, type Choices } from '../contracts/basics.js';
import { EntityReply } from '../contracts/entity.js';
import { roleReplyOf } from '../contracts/experience.js';
import { dashboardReplyOf, pagesReplyOf } from '../contracts/presentation.js';
import { Domain, Queries, Requirement } from '../contracts/research.js';
import { Patch } from '../repair/patch.js';
import { sketchOf } from './sketch.js';

/** All that an agent is told, besides its prompt. */
export interface Question {
  readonly language: Language;
  readonly material: string;
  readonly choices?: Choices;
  /** The length of a good reply, in tokens. */
  readonly size: number;
}

/** In characters. */
const KEPT_CHOICES = 50_000;

function agent<Output>(
  role: string,
  tier: Tier,
  version: number,
  schema: (choices: Choices) => z.ZodType<Output>,
): Agent<Question, Output> {
  let shape: string | undefined;
  // Making, compiling and describing a schema costs more than the rest of a call.
  const schemas = textCache(KEPT_CHOICES, (choices) => schema(JSON.parse(choices) as Choices));
  return {
    role,
    tier,
    prompt: readPrompt(new URL(`${role}/`, import.meta.url).href, version),
    format: 'json',
    schema: ({ choices = {} }) => schemas.memo(JSON.stringify(choices)),
    replyTokens: ({ size }) => size,
    variables: ({ language, material }) => ({
      language: LANGUAGE_NAMES[language],
      material,
      shape: (shape ??= sketchOf(schema({}))),
    }),
  };
}

/** A critic can raise only the registered advice of its own stage. */
const remarksOn = (stage: string) => {
  const codes = (Object.keys(CODES) as Code[]).filter(
    (code) => CODES[code].advice && CODES[code].stage === stage,
  );
  const remark = z.strictObject({ code: z.enum(codes), message: Sentence });
  return () => z.strictObject({ findings: z.array(remark).max(4) });
};

export const MOST_CHANGED = 4;

export const agents = {
  requirement: agent('requirement', 'fast', 1, () => Requirement),
  queries: agent('queries', 'fast', 1, () => Queries),
  domain: agent('domain', 'fast', 1, () => Domain),
  skeleton: agent('skeleton', 'strong', 1, () => Skeleton),
  topology: agent('topology', 'strong', 1, topologyOf),
  behaviour: agent('behaviour', 'strong', 1, behaviourOf),
  architectureCritic: agent('architecture_critic', 'strong', 1, remarksOn('architecture')),
  entity: agent('entity', 'fast', 1, () => EntityReply),
  action: agent('action', 'strong', 1, actionReplyOf),
  actionCritic: agent('action_critic', 'fast', 1, remarksOn('actions')),
  role: agent('role', 'fast', 1, roleReplyOf),
  pages: agent('pages', 'fast', 1, pagesReplyOf),
  dashboard: agent('dashboard', 'fast', 1, dashboardReplyOf),
  repair: agent('repair', 'strong', 1, () => z.strictObject({ patch: Patch })),
  triage: agent('triage', 'strong', 1, ({ keys }) =>
    z.strictObject({ artifacts: z.array(among(z.string().max(100), keys)).max(MOST_CHANGED) }),
  ),
};
