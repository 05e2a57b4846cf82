import type { SheetRow } from '#documents';
import { termsOf, type Pipeline } from '#engine';
import { Refusal } from '#errors';
import { cutTo, foldTerm } from '#text';
import { valueOf } from './cells.js';
import { BASES, columnCalled, type Column, type Placed } from './columns.js';
import type { DateOrder } from './dates.js';

/** By a column's path. */
export type Values = ReadonlyMap<string, unknown>;

/** What a cell may call by name. */
export interface Names {
  readonly pipelines: readonly Pick<Pipeline, 'target' | 'listing' | 'terms'>[];
  /** Only those that the person may read. */
  readonly bases: readonly { readonly id: string; readonly name: string }[];
}

export function valuesIn(
  { cells }: Pick<SheetRow, 'cells'>,
  placed: readonly Placed[],
  names: Names,
  dateOrder?: DateOrder,
): { values: Values; errors: string[] } {
  const [values, errors] = [new Map<string, unknown>(), [] as string[]];
  for (const { index, heading, path, kind } of placed) {
    const cell = cells[index];
    if (!cell) continue;
    try {
      if (path === BASES) values.set(path, basesCalled(cell, names));
      else if (path === 'target') values.set(path, targetCalled(cell, names));
      else values.set(path, valueOf(cell, kind, dateOrder));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errors.push(`${heading}: ${error.message}`);
    }
  }
  return { values, errors };
}

/** They are written as cells are, under any of their columns' names. */
export function defaultsOf(
  given: Readonly<Record<string, string | undefined>>,
  columns: readonly Column[],
  names: Names,
): Values {
  const placed = Object.keys(given).map((heading, index) => {
    const column = columnCalled(heading, columns);
    if (!column) throw new Refusal('invalid', `${heading}: there is no such column.`);
    return { ...column, heading, index };
  });
  const cells = Object.values(given).map((cell = '') => cell.trim());
  const { values, errors } = valuesIn({ cells }, placed, names);
  if (errors.length > 0) throw new Refusal('invalid', errors.join('; '));
  return values;
}

/** The body of `POST /tasks`, not yet validated. */
export function requestOf(own: Values, defaults: Values): Record<string, unknown> {
  const values = new Map([['brief', '' as unknown], ...defaults, ...own]);
  // No row takes the mark off a batch that is confidential as a whole.
  if (defaults.get('confidential') === true) values.set('confidential', true);
  const request: Record<string, unknown> = {};
  for (const [path, value] of values) {
    const steps = path.split('.');
    const field = steps.pop() as string;
    const holder = steps.reduce((part, step) => (part[step] ??= {}) as typeof part, request);
    holder[field] = value;
  }
  const sources = Object.values((request['sources'] ?? {}) as Record<string, object>);
  return sources.length === 0 ? request : { ...request, sources };
}

/** Splits a refusal of `requestOf(own)` into its faults, each under the sheet's own heading. */
export function inSheetWords(
  message: string,
  own: Values,
  columns: readonly (Column | Placed)[],
): string[] {
  // A row that leaves its first source empty has its second in the first place.
  const used = [...own.keys()].flatMap((path) => /^sources\.(\d+)/.exec(path)?.[1] ?? []);
  const places = [...new Set(used)].sort((a, b) => Number(a) - Number(b));
  return message.split(/; (?=[\w.]+: )/).map((fault) => {
    const [, field = '', rest = ''] = /^([\w.]+): (.*)$/s.exec(fault) ?? [];
    const path = field
      .replace(/(?<=^sources\.)\d+/, (at) => places[Number(at)] ?? at)
      .replace(/\.\d+$/, '');
    const column = columns.find((one) => one.path === path);
    if (!column) return fault;
    const heading = 'heading' in column ? column.heading : column.names[0];
    return `${heading}: ${rest.endsWith('received undefined') ? 'is needed' : rest}`;
  });
}

const isCalled = (name: string, ...names: string[]): boolean =>
  names.some((one) => foldTerm(one) === foldTerm(name));

/** An unknown one is left for the request's own check, which lists the targets. */
function targetCalled(cell: string, { pipelines }: Names): string {
  const offered = pipelines.filter((one) => termsOf(one).offered);
  const found =
    offered.find(({ target }) => isCalled(cell, target)) ??
    offered.find(({ listing }) => isCalled(cell, ...Object.values(listing.labels)));
  return found?.target ?? cell;
}

function basesCalled(cell: string, { bases }: Names): string[] | 'all' {
  const matching = (given: string): string[] =>
    bases.filter(({ id, name }) => isCalled(given, id, name)).map(({ id }) => id);
  // A name may have a comma in it, or be the very word.
  const isOne = matching(cell).length > 0;
  if (!isOne && isCalled(cell, 'all', '全部')) return 'all';
  const ids = (isOne ? [cell] : (valueOf(cell, 'list') as string[])).map((name) => {
    const [id, ...others] = matching(name);
    if (id !== undefined && others.length === 0) return id;
    const quoted = `"${cutTo(name, 100)}"`;
    throw new Refusal(
      'invalid',
      id === undefined
        ? `there is no base called ${quoted} for you to read`
        : `several bases are called ${quoted}. Give an id: ${[id, ...others].join(', ')}`,
    );
  });
  return [...new Set(ids)].sort();
}
