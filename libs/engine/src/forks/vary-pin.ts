import type { Endpoint, Endpoints, Tier } from '#config';
import { Refusal } from '#errors';
import { cutTo, hashValue } from '#text';
import type { Agent } from '../agents/agent.js';
import { parsePrompt, placeholdersOf, type Prompt } from '../agents/prompt.js';
import type { Pin } from '../pins.js';

/** The text of a prompt's file, or the messages that are to change. */
type PromptChange = string | { system?: string | undefined; user?: string | undefined };

export interface Variation {
  /** A name for both tiers, or one for each. */
  readonly model?: string | Partial<Record<Tier, string | undefined>> | undefined;
  /** By role. */
  readonly prompts?: Readonly<Record<string, PromptChange>> | undefined;
}

/** `base` with other models or prompts. `present` is this process's own configuration. */
export function varyPin(base: Pin, present: Pin, { model, prompts = {} }: Variation): Pin {
  const agents = { ...base.agents };
  const known = { ...base.agents, ...present.agents };
  for (const [role, change] of Object.entries(prompts)) {
    const builtIn = Object.hasOwn(known, role) ? known[role] : undefined;
    if (!builtIn) {
      const roles = Object.keys(known).join(', ');
      const named = cutTo(role, 100);
      throw new Refusal('invalid', `prompts: there is no role "${named}". Choose from: ${roles}`);
    }
    const { tier, prompt } = base.agents[role] ?? builtIn;
    agents[role] = { tier, prompt: changedPrompt(role, prompt, builtIn.prompt, change) };
  }
  const endpoint = model === undefined ? base.endpoint : changedModels(base, present, model);
  return { ...base, endpoint, agents };
}

/** The roles whose steps have other keys under `after`. `builtIn` plays those that a pin lacks. */
export function recastRoles(before: Pin, after: Pin, builtIn: readonly Agent[]): string[] {
  const keyUnder = ({ agents, endpoint }: Pin, role: string): string | undefined => {
    const cast = agents[role] ?? builtIn.find((agent) => agent.role === role);
    const served = cast && endpoint?.[cast.tier];
    return cast && hashValue([cast.prompt, served?.model, served?.baseUrl]);
  };
  const roles = [...builtIn.map(({ role }) => role), ...Object.keys(after.agents)];
  return [...new Set(roles)].filter((role) => keyUnder(before, role) !== keyUnder(after, role));
}

function changedPrompt(role: string, old: Prompt, builtIn: Prompt, change: PromptChange): Prompt {
  const refuse = (why: string): Refusal => new Refusal('invalid', `prompts.${role}: ${why}`);
  const version = old.version + 1;
  const prompt =
    typeof change === 'string'
      ? parsePrompt(change, version)
      : { version, system: change.system ?? old.system, user: change.user ?? old.user };
  if (prompt.system === old.system && prompt.user === old.user) return old;
  if (prompt.user === '') {
    throw refuse("must hold the system message, a line of ---, and then the user's message");
  }
  // A mistyped placeholder would be sent as it is, and paid for, without the material.
  const offered = new Set([...placeholdersOf(builtIn), ...placeholdersOf(old)]);
  const used = placeholdersOf(prompt);
  const unknown = used.find((name) => !offered.has(name));
  if (unknown === undefined && used.length > 0) return prompt;
  const fault = unknown ? `there is no placeholder ${unknown.slice(0, 100)}` : 'has no placeholder';
  throw refuse(`${fault}. Choose from: ${[...offered].join(', ')}`);
}

function changedModels(
  base: Pin,
  { endpoint: configured }: Pin,
  model: NonNullable<Variation['model']>,
): Endpoints {
  if (!configured) throw new Refusal('invalid', 'model: no endpoint is configured to serve one');
  const endpointFor = (tier: Tier): Endpoint => {
    const name = typeof model === 'string' ? model : model[tier];
    const [own, pinned] = [configured[tier], base.endpoint?.[tier]];
    if (name === undefined) return pinned ?? own;
    if (pinned?.model === name && pinned.baseUrl === own.baseUrl) return pinned;
    // An endpoint keeps its own tier, by which its key is found.
    const known = [own, configured.fast, configured.strong].find((one) => one.model === name);
    // The price that is set is another model's.
    return known ?? { ...own, model: name, price: undefined };
  };
  return { fast: endpointFor('fast'), strong: endpointFor('strong') };
}
