import { inTurns } from '#engine';
import type { TaskRecord } from '../record/task-record.js';
import { calls } from './calls.js';
import { approvals, waivers } from './decisions.js';
import { wordingOf, type Edition } from './edition.js';
import { edits } from './edits.js';
import { sources, textAndEvidence } from './evidence.js';
import { markup } from './markup.js';
import { page } from './page.js';
import { summary } from './summary.js';
import { timeline } from './timeline.js';

/** In the order of the page, each under the label of the same name. */
const SECTIONS = [
  ['summary', summary],
  ['waivers', waivers],
  ['approvals', approvals],
  ['editedByPeople', edits],
  ['textAndEvidence', textAndEvidence],
  ['sources', sources],
  ['timeline', timeline],
  ['calls', calls],
] as const;

export async function dossierReport(record: TaskRecord, edition: Edition): Promise<string> {
  const wording = wordingOf(edition);
  const { say } = wording;
  const body = [
    markup`<nav>${SECTIONS.map(([name]) => markup`<a href="#${name}">${say[name]}</a>`)}</nav>\n`,
    await inTurns(
      SECTIONS,
      ([name, section]) =>
        markup`<section id="${name}"><h2>${say[name]}</h2>\n${section(record, wording)}</section>\n`,
    ),
  ];
  return page({ kind: say.dossierOfTask, title: record.title ?? record.id, body }, edition);
}
