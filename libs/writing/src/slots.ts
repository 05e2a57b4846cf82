import { latest, required, type Revision, type Slot, type Task } from '#tasks';
import type { Assignment } from './assignment.js';
import type { Evidence, Source } from './evidence.js';

export interface PlannedSection {
  readonly id: string;
  readonly heading: string;
  /** The ids of the evidence that the section is written from. */
  readonly evidence: readonly string[];
  readonly length: number;
}

export interface Outline {
  readonly title: string;
  readonly sections: readonly PlannedSection[];
}

export interface Finding {
  readonly sectionId: string;
  /** A serious finding fails the review. */
  readonly severity: 'serious' | 'minor';
  readonly problem: string;
}

/** The latest rewrite. */
export interface Round {
  readonly number: number;
  /** How many of the rounds so far no person asked for. */
  readonly automatic: number;
  /** The latest request for changes that has had its round. */
  readonly answered: string | null;
}

export interface Plan {
  readonly title: string;
  readonly summary: string;
  /** The round that it follows, or 0. */
  readonly round: number;
}

const slot = <Content>(key: string): Slot<Content> => ({ key });

export const slots = {
  source: (id: string): Slot<Source> => slot(`source:${id}`),
  assignment: slot<Assignment>('assignment'),
  evidence: slot<Evidence[]>('evidence'),
  outline: slot<Outline>('outline'),
  /** Markdown without a heading, citing evidence as `[E3]`. */
  section: (id: string): Slot<string> => slot(`section:${id}`),
  review: slot<Finding[]>('review'),
  round: slot<Round>('round'),
  plan: slot<Plan>('plan'),
};

export function sourcesOf(task: Task): Revision<Source>[] {
  const keys = [...task.artifacts.keys()].filter((key) => key.startsWith('source:'));
  return keys.map((key) => required(task, slot<Source>(key)));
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

export function evidenceFor(task: Task, section: PlannedSection): Evidence[] {
  const all = required(task, slots.evidence).content;
  return section.evidence.flatMap((id) => all.filter((item) => item.id === id));
}

export function seriousFindings(task: Task): Finding[] {
  return required(task, slots.review).content.filter(({ severity }) => severity === 'serious');
}
