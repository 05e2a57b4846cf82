import type { TaskSummary } from '#task-api';
import { count } from '#text';

export function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  if (ms < 120_000) return `${(ms / 1000).toFixed(1)} s`;
  return ms < 7_200_000 ? `${(ms / 60_000).toFixed(1)} min` : `${(ms / 3_600_000).toFixed(1)} h`;
}

export const money = (cost: number | null): string => (cost === null ? '-' : cost.toFixed(6));

export function describeUsage({
  calls,
  totalTokens,
  estimated,
  cost,
}: TaskSummary['usage']): string {
  const tokens = `${estimated ? 'about ' : ''}${count(totalTokens, 'token')}`;
  return `${count(calls, 'call')}, ${tokens}${cost === null ? '' : `, cost ${money(cost)}`}`;
}

/** A line break in someone's words could otherwise pass for another row of the record. */
export const inline = (text: string): string => text.replace(/\s+/g, ' ');

/** The same, for a text that needs its lines. */
const quoted = (text: string): string => text.replace(/^/gm, '  | ');

export const quotedValue = (value: unknown): string =>
  quoted(typeof value === 'string' ? value : JSON.stringify(value, null, 2));

export const revisions = (list: readonly { key: string; revision: number }[]): string =>
  list.map(({ key, revision }) => `${key}@${revision}`).join(', ');
