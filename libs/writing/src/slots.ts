import { sourceSlot, sourcesOf, type Problem } from '#research';
import { latest, required, revisionsOf, slot, type Revision, type Slot, type Task } from '#tasks';
import type { Assignment } from './assignment.js';
import type { Card, Source } from './evidence.js';
import type { Arrangement } from './planning/arrangement.js';
import type { Review } from './review/findings.js';
import type { Member, Scenario } from './scenario.js';

export { sourceIds, sourcesOf, type Problem } from '#research';

export interface Research {
  readonly cards: readonly Card[];
  /** The ids of the sources that were read. A source added later is read by itself. */
  readonly read: readonly string[];
  /** What the researcher said the sources lack. */
  readonly missing: string | null;
}

/** The search of what the task's scope holds. */
export interface Search {
  readonly rounds: readonly {
    readonly queries: readonly string[];
    /** Null until it has run. `tried` names the passages and pages that it went on to read. */
    readonly outcome: { readonly tried: string[]; readonly problems: Problem[] } | null;
  }[];
  /** The task's `retries` when it last ran. */
  readonly retries: number;
  /** How many times the knowledge bases have been searched anew. */
  readonly refreshes: number;
}

/** What a section is written from. A change to it has the section written again. */
export interface Spec {
  readonly keyPoints: readonly string[];
  readonly cards: readonly string[];
  readonly length: number;
}

export interface PlannedSection extends Spec {
  readonly id: string;
  /** Empty in a text of one piece. */
  readonly heading: string;
}

export interface Outline {
  readonly title: string;
  readonly titleCandidates: readonly string[];
  readonly sections: readonly PlannedSection[];
}

export interface Instruction {
  readonly text: string;
  /** The section's revision that it was given for. */
  readonly base: number;
}

/** The latest rewrite. */
export interface Round {
  readonly number: number;
  /** By draft of a section, how many it has used up of the rounds that no person asks for. */
  readonly automatic: Readonly<Record<string, number>>;
  /** The latest request for changes that has had its round. */
  readonly answered: string | null;
  /** By section, the revision of the latest instruction that has had its round. */
  readonly instructed: Readonly<Record<string, number>>;
}

export interface Waiver {
  readonly findingId: string;
  readonly reason: string;
  readonly by: string;
}

export interface Plan {
  readonly title: string;
  readonly summary: string;
  /** The round that it follows, or 0. */
  readonly round: number;
}

/** What a role found with its tools and in its own knowledge bases. */
export interface Lookup {
  /** The ids of the sources that hold it. */
  readonly sources: readonly string[];
  readonly problems: readonly Problem[];
  readonly equipment: string;
  /** The task's `retries` when it ran. */
  readonly retries: number;
}

/** What showing or editing a task needs of its scenario, so that neither has to read its pin. */
export interface Frame {
  readonly layout: Scenario['layout'];
  readonly disclaimer: NonNullable<Scenario['disclaimer']>;
  readonly aiLabel?: false;
  readonly roles: readonly {
    readonly id: string;
    readonly kind: Member['kind'];
    readonly labels: NonNullable<Member['labels']> | null;
  }[];
  readonly basis: string | null;
}

/** The published article that a task was derived from. A fork of the task keeps it. */
export interface Original {
  readonly taskId: string;
  /** The first task of its line of corrections, and the one that the whole family comes from. */
  readonly edition: string;
  readonly family: string;
  readonly title: string;
  readonly language: Assignment['language'];
  readonly sentences: readonly { readonly text: string; readonly cards: readonly string[] }[];
}

export const slots = {
  source: sourceSlot,
  assignment: slot<Assignment>('assignment'),
  original: slot<Original>('original'),
  frame: slot<Frame>('frame'),
  lookup: (roleId: string): Slot<Lookup> => slot(`lookup:${roleId}`),
  search: slot<Search>('search'),
  research: slot<Research>('research'),
  /** Cards that people made, by giving a sentence its passage. */
  passages: slot<readonly Card[]>('passages'),
  /** How many sentences of a person's draft were last given citations. */
  cited: slot<number>('cited'),
  outline: slot<Outline>('outline'),
  spec: (id: string): Slot<Spec> => slot(`spec:${id}`),
  /** Markdown without a heading, citing cards as `[E3]`. */
  section: (id: string): Slot<string> => slot(`section:${id}`),
  instruction: (id: string): Slot<Instruction> => slot(`instruction:${id}`),
  /** By section, the draft that a transforming role has edited. */
  transformed: (roleId: string): Slot<Readonly<Record<string, number>>> =>
    slot(`transformed:${roleId}`),
  review: slot<Review>('review'),
  waivers: slot<readonly Waiver[]>('waivers'),
  round: slot<Round>('round'),
  /** By section, the revision that a recall of some source had no reason to touch. */
  spared: slot<Readonly<Record<string, number>>>('spared'),
  /** One of the sections' sentences, with its markers. Null if none can stand alone. */
  lead: slot<string | null>('lead'),
  arrangement: slot<Arrangement>('arrangement'),
  plan: slot<Plan>('plan'),
};

export const assignmentOf = (task: Task): Assignment => required(task, slots.assignment).content;

/** Those that research reads. */
export const evidenceSources = (task: Task): Revision<Source>[] =>
  sourcesOf(task).filter(({ content }) => !content.aside);

/** The latest revisions of those that exist. */
export const existing = (task: Task, wanted: readonly Slot<unknown>[]): Revision<unknown>[] =>
  wanted.flatMap((one) => latest(task, one) ?? []);

/** The cards whose source is still in the task, by id. */
export function cardsOf(task: Task): Map<string, Card> {
  const all = [
    ...(latest(task, slots.research)?.content.cards ?? []),
    ...(latest(task, slots.passages)?.content ?? []),
  ];
  const cited = [...new Set(all.map(({ sourceId }) => sourceId))];
  const live = new Set(cited.filter((id) => latest(task, slots.source(id))?.content));
  const cards = new Map<string, Card>();
  for (const card of all) if (live.has(card.sourceId)) cards.set(card.id, card);
  return cards;
}

export function pick(cards: ReadonlyMap<string, Card>, ids: readonly string[]): Card[] {
  return [...new Set(ids)].flatMap((id) => cards.get(id) ?? []);
}

export function nextCardNumber(task: Task): number {
  const everMade = revisionsOf(task, slots.research).flatMap(({ content }) => content.cards);
  return everMade.reduce((most, { id }) => Math.max(most, Number(id.slice(1))), 0) + 1;
}

export interface WrittenSection extends PlannedSection {
  readonly text: Revision<string>;
}

/** In the outline's order, leaving out those that are not written yet. */
export function writtenSections(task: Task): WrittenSection[] {
  return (latest(task, slots.outline)?.content.sections ?? []).flatMap((planned) => {
    const text = latest(task, slots.section(planned.id));
    return text ? [{ ...planned, text }] : [];
  });
}

/** A person's draft is there before the assignment, which says what language it is in. */
export const hasArticle = (task: Task): boolean =>
  writtenSections(task).length > 0 && task.artifacts.has(slots.assignment.key);
