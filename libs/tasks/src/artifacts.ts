import { hashValue } from '#text';
import type { Artifact, Dependency, TaskEvent } from './events.js';
import type { Task } from './task.js';

/** Work was based on a revision that has since been replaced. It is thrown away and planned anew. */
export class StaleInput extends Error {}

/** A logical key that knows its content's type. */
export interface Slot<Content> {
  readonly key: string;
  /** Never set. It only carries the type. */
  readonly content?: Content;
}

export const slot = <Content>(key: string): Slot<Content> => ({ key });

export type Revision<Content> = Omit<Artifact, 'content'> & { readonly content: Content };

export function latest<Content>(task: Task, slot: Slot<Content>): Revision<Content> | undefined {
  return task.artifacts.get(slot.key)?.at(-1) as Revision<Content> | undefined;
}

/** For an artifact that an earlier stage must have made. */
export function required<Content>(task: Task, slot: Slot<Content>): Revision<Content> {
  const artifact = latest(task, slot);
  if (!artifact) throw new Error(`The task has no ${slot.key}`);
  return artifact;
}

export function madeFrom(
  ...artifacts: readonly Pick<Artifact, 'key' | 'revision'>[]
): Dependency[] {
  return artifacts.map(({ key, revision }) => ({ key, revision }));
}

/** The last revision that a fork copied from its original, or 0. */
export function inheritedRevision(task: Task, { key }: Slot<unknown>): number {
  return task.inherited?.revisions.get(key) ?? 0;
}

/** The fork's changes call for making it again, and that has not happened yet. */
export function isOutdated(task: Task, slot: Slot<unknown>): boolean {
  return (
    task.inherited?.outdated.has(slot.key) === true &&
    latest(task, slot)?.revision === inheritedRevision(task, slot)
  );
}

export type Freshness = 'current' | 'recheck' | 'remake';

/** Compares contents, so a dependency that was made again with the same result changes nothing. */
export function freshness(task: Task, slot: Slot<unknown>): Freshness {
  const artifact = latest(task, slot);
  if (!artifact || isOutdated(task, slot)) return 'remake';
  const changed = artifact.from.filter(({ key, revision }) => {
    const revisions = task.artifacts.get(key);
    return revisions?.[revision - 1]?.hash !== revisions?.at(-1)?.hash;
  });
  if (changed.length === 0) return 'current';
  return changed.every(({ recheck }) => recheck) ? 'recheck' : 'remake';
}

export function areLatest(task: Task, revisions: readonly Dependency[]): boolean {
  return revisions.every(({ key, revision }) => task.artifacts.get(key)?.length === revision);
}

export interface NewRevision<Content = unknown> {
  readonly slot: Slot<Content>;
  readonly content: Content;
  readonly author: string;
  readonly step?: string | undefined;
  readonly from: readonly Dependency[];
  /** The revision that this one replaces, or 0. So nothing overwrites work that it has not seen. */
  readonly replaces: number;
}

export function saveArtifact(task: Task, next: NewRevision): TaskEvent {
  const { slot, from, replaces } = next;
  if ((task.artifacts.get(slot.key)?.length ?? 0) !== replaces || !areLatest(task, from)) {
    throw new StaleInput(`${slot.key} was made from revisions that have been replaced`);
  }
  return artifactSaved(next);
}

export function artifactSaved(next: NewRevision): TaskEvent {
  const { slot, content, author, step, from, replaces } = next;
  const [revision, hash] = [replaces + 1, hashValue(content)];
  return {
    type: 'artifact/saved',
    data: { key: slot.key, revision, hash, author, step, from: [...from], content },
  };
}

const AGENT = 'agent:';

export const agentAuthor = (role: string): string => AGENT + role;

export const isPerson = (author: string): boolean => !author.startsWith(AGENT);

export function revisionsOf<Content>(
  task: Task,
  slot: Slot<Content>,
): readonly Revision<Content>[] {
  return (task.artifacts.get(slot.key) ?? []) as Revision<Content>[];
}
