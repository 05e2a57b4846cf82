import { required, type Revision, type Slot, type Task } from '#tasks';

export interface Source {
  id: string;
  title: string;
  text: string;
  url?: string | undefined;
  /** Whether it is first-hand. Unless this says so, each card is judged by its wording. */
  primary?: boolean | undefined;
  /** The offset in `text` at which each page starts. */
  pages?: number[] | undefined;
  /** YYYY-MM-DD, if the source states it. */
  date?: string | undefined;
  /** Where research found it. One that a person gave has none. */
  origin?: Origin | undefined;
  /** The address that was asked for, if it led to another. */
  requestedUrl?: string | undefined;
  /** The ids of the withdrawn sources that it supersedes. */
  replaces?: readonly string[] | undefined;
  /** Looked up for a draft. A person can cite it, and research does not read it. */
  aside?: true | undefined;
}

export type Origin =
  | { kind: 'web' }
  | { kind: 'document'; documentId: string; baseId: string }
  | { kind: 'tool'; tool: string; step: string };

/** Null once the source is removed. */
export const sourceSlot = (id: string): Slot<Source | null> => ({ key: `source:${id}` });

/** Removed ones too, so that no id is given twice. */
export function sourceIds(task: Task): string[] {
  return [...task.artifacts.keys()].flatMap((key) => /^source:(.+)/.exec(key)?.[1] ?? []);
}

export function sourcesOf(task: Task): Revision<Source>[] {
  return sourceIds(task)
    .map((id) => required(task, sourceSlot(id)))
    .filter((source): source is Revision<Source> => source.content !== null);
}
