import type { Language } from '#text';

/** A stretch of text in one format, in which "\n" breaks the line. A citation has no text. */
export interface Run {
  readonly text: string;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly strike?: boolean;
  readonly code?: boolean;
  readonly href?: string;
  /** The number of the reference that it cites. */
  readonly note?: number;
}

export type Runs = readonly Run[];
export type Alignment = 'left' | 'center' | 'right';

export interface Item {
  readonly kind: 'item';
  /** From 0. */
  readonly depth: number;
  /** Null for a bullet. */
  readonly number: number | null;
  readonly runs: Runs;
}

export interface Table {
  readonly kind: 'table';
  readonly align: readonly Alignment[];
  /** The first is the header. */
  readonly rows: readonly (readonly Runs[])[];
}

/** Blocks do not nest, as in Word, so that a text has one form whichever file it was read from. */
export type Block =
  | { readonly kind: 'paragraph' | 'quote'; readonly runs: Runs }
  | { readonly kind: 'heading'; readonly level: number; readonly runs: Runs }
  | Item
  | Table;

/** What a file says of where it came from. */
export interface Origin {
  readonly taskId: string;
  readonly version: number;
}

export interface Figure {
  readonly source: string;
  readonly caption: string;
  /** The place in the body of the block that follows it. */
  readonly before: number;
}

/** An article as every format is written from it. */
export interface Content {
  readonly language: Language;
  readonly title: string;
  /** False keeps the title to the metadata. */
  readonly showsTitle: boolean;
  readonly summary: string | null;
  readonly isDraft: boolean;
  /** It is labelled as AI-generated. */
  readonly isLabelled: boolean;
  readonly lead: readonly Block[];
  readonly body: readonly Block[];
  readonly disclaimer: readonly Block[];
  /** Cited by their place in the list, from 1. */
  readonly references: readonly { readonly title: string; readonly runs: Runs }[];
  readonly colophon: readonly Block[];
  /** In order. Only HTML shows them. */
  readonly figures?: readonly Figure[];
}

export interface Manuscript extends Content {
  readonly origin: Origin;
}

/** Any other link, such as one to a script or a local file, is only its text. */
export const isAddress = (href: string): boolean => /^(?:https?|mailto):/i.test(href);

export const plainOf = (runs: Runs): string => runs.map(({ text }) => text).join('');

export const textOf = (block: Block): string =>
  block.kind === 'table'
    ? block.rows.map((row) => row.map(plainOf).join(' | ')).join('\n')
    : plainOf(block.runs);

/** The runs of neighbours that have the same key. */
export function stretches<T, Key>(all: readonly T[], keyOf: (one: T) => Key): [Key, T[]][] {
  const groups: [Key, T[]][] = [];
  for (const one of all) {
    const [key, last] = [keyOf(one), groups.at(-1)];
    if (last && last[0] === key) last[1].push(one);
    else groups.push([key, [one]]);
  }
  return groups;
}
