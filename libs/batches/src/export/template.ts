import { CSV_START, csvLines } from '#dossier';
import type { Pipeline } from '#engine';
import type { Language } from '#text';
import { columnsOf } from '../sheet/columns.js';

/** Only headings, since an example that was left in would become a task. */
export function templateOf(pipelines: readonly Pipeline[], language: Language): string {
  const headings = columnsOf(pipelines).map(({ names }) => names[language === 'en' ? 0 : 1] ?? '');
  return CSV_START + csvLines([headings]);
}
