export type { Origin, Source } from '#research';

/** One sentence of a source. `quote` is the verbatim span at `start`; `text` is it as plain prose. */
export interface Excerpt {
  sourceId: string;
  start: number;
  quote: string;
  text: string;
  heading: string | null;
  paragraph: number;
  /** For a row of a table, the line above the table, which often holds its unit. */
  caption?: string | undefined;
}

export interface Evidence extends Excerpt {
  /** "E1", "E2" and so on. */
  id: string;
}

export const CARD_KINDS = ['fact', 'quote', 'example', 'risk'] as const;

/** Evidence that research kept. Its id is never reused, so a citation outlives any edit. */
export interface Card extends Evidence {
  kind: (typeof CARD_KINDS)[number];
  /** First-hand, as opposed to reporting what others found. */
  primary: boolean;
}
