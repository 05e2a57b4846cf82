export interface Source {
  id: string;
  title: string;
  text: string;
  url?: string;
}

/** One sentence of a source. `quote` is the verbatim span at `start`; `text` is it as plain prose. */
export interface Excerpt {
  sourceId: string;
  start: number;
  quote: string;
  text: string;
  heading: string | null;
  paragraph: number;
}

export interface Evidence extends Excerpt {
  /** "E1", "E2" and so on. */
  id: string;
}
