import { toDate } from '#documents';

/** Which comes first in 01/02/2026. */
export type DateOrder = 'dmy' | 'mdy';

/** The time of day is dropped, since the fields hold days. */
const DATE = /^(\d+)[-/.年](\d\d?)[-/.月](\d+)日?(?:[ t]\d\d?:[\d:.]+(?:z| ?[ap]m)?)?$/;
const WORDED = /^(?:\d+[a-z]*[ -][a-z]+\.?|[a-z]+\.? \d+[a-z]*),?[ -]\d{4}$/;

const iso = (...parts: string[]): string => parts.map((part) => part.padStart(2, '0')).join('-');

/** Every day that it may mean. A CSV has its dates as the saving computer's region writes them. */
export function readingsOf(cell: string, order: DateOrder | undefined): string[] {
  if (WORDED.test(cell)) return [toDate(cell.replaceAll('-', ' ')) ?? []].flat();
  const [, first = '', second = '', third = ''] = DATE.exec(cell) ?? [];
  if (first.length === 4) return [iso(first, second, third)];
  if (third.length !== 4) return [];
  const readings = new Set<string>();
  if (order !== 'mdy' && Number(second) <= 12) readings.add(iso(third, second, first));
  if (order !== 'dmy' && Number(first) <= 12) readings.add(iso(third, first, second));
  return [...readings];
}
