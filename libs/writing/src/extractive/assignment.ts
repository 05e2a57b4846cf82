import type { Language } from '#text';
import type { Evidence } from '../evidence.js';

/** What to write, and what from. */
export interface Assignment {
  brief: string;
  language: Language;
  /** In words for English, and in characters for Chinese. */
  targetLength: number;
  /** The length was asked for, and is not just a default. */
  strictLength?: boolean;
  /** In source order. */
  evidence: Evidence[];
  sourceTitles: Record<string, string>;
}
