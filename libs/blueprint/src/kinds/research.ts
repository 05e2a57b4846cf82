import { withoutUrls } from '#research';
import { estimateTokens, scoreByQueries, shortened, splitSentences } from '#text';
import { agents } from '../agents/agents.js';
import { sections } from '../agents/describe.js';
import { Domain, Queries, Requirement } from '../contracts/research.js';
import type { Design } from '../parts/design.js';
import { kind } from './kind.js';

const DOMAIN_TOKENS = 800;
const MOST_EVIDENCE_TOKENS = 3000;
/** Shared between the sources. Ranking is done on the event loop. */
const MOST_CHARACTERS_READ = 400_000;

export function needsOf(design: Design): Record<string, string | string[] | undefined> {
  const { goal, users, needs } = design.get('requirement') ?? {};
  return { Goal: goal, Users: users?.join(', '), Needs: needs };
}

/** The sentences that bear most on the needs, in their sources' order. */
function evidence(design: Design, tokens: number): string[] {
  const { sources, brief } = design.given;
  const all = sources.flatMap(({ text }) =>
    text
      .slice(0, MOST_CHARACTERS_READ / sources.length)
      .split(/\n\s*\n|\n(?=[-*#|])/)
      .flatMap((paragraph) => splitSentences(withoutUrls(paragraph)))
      .map((sentence) => shortened(sentence, 400).toWellFormed()),
  );
  const sentences = [...new Set(all)];
  const scores = scoreByQueries([brief, ...(design.get('requirement')?.needs ?? [])], sentences);
  const ranked = [...sentences.entries()].sort(([a], [b]) => (scores[b] ?? 0) - (scores[a] ?? 0));
  let left = Math.min(tokens, MOST_EVIDENCE_TOKENS);
  const kept = ranked.filter(([, sentence]) => (left -= estimateTokens(sentence) + 2) >= 0);
  return kept.sort(([a], [b]) => a - b).map(([, sentence]) => sentence);
}

export const requirement = kind({
  name: 'requirement',
  stage: 'requirement',
  contract: Requirement,
  agent: agents.requirement,
  plan: ({ given }) => [given.brief, given.language],
  reads: () => [],
  ask: ({ given }) => ({ material: sections({ Request: given.brief }), size: 400 }),
});

export const queries = kind({
  name: 'queries',
  stage: 'requirement',
  contract: Queries,
  agent: agents.queries,
  plan: (design) => design.get('requirement')?.goal,
  reads: () => ['requirement'],
  ask: (design) => ({ material: sections(needsOf(design)), size: 100 }),
});

export const domain = kind({
  name: 'domain',
  stage: 'requirement',
  contract: Domain,
  agent: agents.domain,
  plan: (design) => [design.get('requirement'), design.given.sources.map(({ hash }) => hash)],
  reads: ({ given }) => ['requirement', ...given.sources.map(({ key }) => key)],
  ask(design, _id, room) {
    const needs = sections(needsOf(design));
    const Evidence = evidence(design, room - DOMAIN_TOKENS - estimateTokens(needs) - 50);
    return { material: sections({ ...needsOf(design), Evidence }), size: DOMAIN_TOKENS };
  },
});
