import { diffArrays } from 'diff';
import { isPicture } from '#tasks';
import { isSource } from '../record/article.js';
import type { Edit } from '../record/edits.js';
import type { TaskRecord } from '../record/task-record.js';
import type { Wording } from './edition.js';
import { fileLink, markup, quiet, type Part } from './markup.js';
import { act, revisionName } from './names.js';

/** Comparing costs the square of this. Past it, the whole text is shown as replaced. */
const MAX_DIFFERENCES = 1000;

/** A Chinese character, a number, a word, or any other single character. */
const TOKEN = /\p{sc=Han}|\d+(?:[.,]\d+)*|[^\P{L}\p{sc=Han}]+|./gsu;

export function edits(record: TaskRecord, wording: Wording): Part {
  const { say } = wording;
  if (record.edits.length === 0) return markup`<p>${say.noEdits}</p>`;
  const change = ({ before, after }: Edit['changes'][number]): Part => [
    markup`<p>${revisionName(after, wording)} ${fileLink(after.file)}</p>`,
    // A source is shown whole in its own section.
    !isSource(after.key) &&
      !isPicture(after.key) &&
      markup`<div class="text block">${difference(before, after.content)}</div>`,
  ];
  return [
    markup`<p>${quiet(say.diffLegend)}</p>`,
    record.edits.map((edit) => [
      markup`<h3>${act(edit, wording)} ${quiet(edit.inherited ? say.inherited : edit.summary)}</h3>`,
      edit.changes.map(change),
    ]),
  ];
}

/** A text is shown whole. Of anything else, only the fields that changed. */
function difference(before: unknown, after: unknown): Part {
  const isText = typeof after === 'string';
  const split = (content: unknown): string[] =>
    isText && typeof content === 'string' ? (content.match(TOKEN) ?? []) : fields(content, '');
  const [old, fresh] = [split(before), split(after)];
  const changes = diffArrays(old, fresh, { maxEditLength: MAX_DIFFERENCES }) ?? [
    { value: old, removed: true, added: false },
    { value: fresh, removed: false, added: true },
  ];
  return changes.map(({ value, removed, added }) => {
    if (removed) return markup`<del>${value.join('')}</del>`;
    return added ? markup`<ins>${value.join('')}</ins>` : isText && value.join('');
  });
}

/** One line for each value in JSON, led by the name of its field. */
function fields(content: unknown, name: string): string[] {
  if (content === undefined || content === null) return [];
  if (Array.isArray(content)) return content.flatMap((item) => fields(item, name));
  if (typeof content === 'object') {
    return Object.entries(content).flatMap(([key, value]) => fields(value, key));
  }
  return [`${name}: ${typeof content === 'string' ? content : JSON.stringify(content)}\n`];
}
