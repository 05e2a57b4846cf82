import type { Player, ScenarioEntry, StageKind } from '#catalog';
import type { Terms } from '#engine';
import { hashValue } from '#text';
import { builtInAgent } from '../agents/built-in.js';
import { membersOf, worksOnDraft, type Member, type Scenario } from '../scenario.js';

type Players = ReadonlyMap<string, Player>;

export const SEARCH_TOOLS = ['rag_search', 'web_search'];

/** Its own, and the publisher whether it is listed or not, since that leads to the publish gate. */
function listed({ roles }: ScenarioEntry, players: Players): Player[] {
  return [...new Set([...roles, 'publish'])].flatMap((id) => players.get(id) ?? []);
}

export function memberOf(player: Player): Member {
  const { id, kind, label, labelZh, knowledgeBases, severity, rules, wording, tier } = player;
  // Research makes those searches by program, with the queries that it has planned.
  const tools = player.tools.filter((tool) => kind !== 'research' || !SEARCH_TOOLS.includes(tool));
  return {
    id,
    kind: kind as StageKind,
    ...(!builtInAgent(id) && { labels: { en: label, zh: labelZh ?? label } }),
    ...(tools.length > 0 && { tools }),
    ...(worksOnDraft(player) && knowledgeBases.length > 0 && { bases: knowledgeBases }),
    ...(kind === 'review' && {
      ...(severity === 'minor' && { severity }),
      ...(rules.length > 0 && { rules }),
      ...(tier !== 'strong' && { tier }),
      ...(wording > 0 && { wording }),
    }),
  };
}

function researchBases(entry: ScenarioEntry, players: Players): string[] {
  const early = listed(entry, players).filter((player) => !worksOnDraft(player));
  return [...new Set([entry, ...early].flatMap(({ knowledgeBases }) => knowledgeBases))];
}

/** What a task pins of a catalogue's entry. */
export function settleScenario(entry: ScenarioEntry, players: Players): Scenario {
  const { id, minCards, minSections, layout, style, passScore, maxRounds, channels } = entry;
  const { gates, length, maxTitleLength, longestParagraph, glossary, disclaimer } = entry;
  const own = listed(entry, players);
  const members = own.map(memberOf);
  const researches = (tool: string): boolean =>
    own.some(({ kind, tools }) => kind === 'research' && tools.includes(tool));
  const reviewers = members.filter(({ kind }) => kind === 'review');
  return {
    id,
    minCards,
    minSections,
    layout,
    style,
    passScore,
    maxRounds,
    channels,
    otherChannels: entry.otherChannels,
    length,
    maxTitleLength,
    ...(longestParagraph && { longestParagraph }),
    roles: members.map((member) => member.id),
    members,
    confirmOutline: gates.includes('outline'),
    escalates: gates.includes('review_escalation'),
    searches: {
      bases: researches('rag_search') || researchBases(entry, players).length > 0,
      web: researches('web_search'),
    },
    glossary,
    disclaimer: typeof disclaimer === 'string' ? { en: disclaimer, zh: disclaimer } : disclaimer,
    // An entry that was saved without the field has the label.
    ...(Object.is(entry.aiLabel, false) && { aiLabel: false }),
    basis: hashValue([style, length, longestParagraph, glossary, passScore, channels, reviewers]),
  };
}

const basesOf = (members: readonly Member[]): string[] => [
  ...new Set(members.flatMap(({ bases = [] }) => bases)),
];

export function termsFor(entry: ScenarioEntry, players: Players, scenario: Scenario): Terms {
  const { offered, cues, label, labelZh, approvalRule, tokenBudget } = entry;
  const anyHas = (tool: string): boolean =>
    listed(entry, players).some(({ tools }) => tools.includes(tool));
  return {
    offered,
    cues: [...cues, label, labelZh ?? label],
    rule: approvalRule,
    tokenBudget,
    bases: scenario.searches?.bases || anyHas('rag_search') ? researchBases(entry, players) : null,
    attached: basesOf(membersOf(scenario)),
    binding: basesOf(membersOf(scenario, 'review')),
    web: anyHas('web_search'),
  };
}
