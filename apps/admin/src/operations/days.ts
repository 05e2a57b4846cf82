const named = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The viewer's. A system that cannot name its zone gets UTC, as the server takes no abbreviation. */
export const timeZone = named.includes('/') && named !== 'Etc/Unknown' ? named : 'UTC';

/** A date in the viewer's zone, as year-month-day. */
export function daysAgo(days: number, now = new Date()): string {
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days);
  return new Date(day).toISOString().slice(0, 10);
}
