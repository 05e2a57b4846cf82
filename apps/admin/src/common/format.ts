import { locale, t } from './language';

const whole = new Intl.NumberFormat(locale);
const money = new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 4 });
const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'medium' });
const zoned = new Intl.DateTimeFormat(locale, {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  weekday: 'short',
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
});
const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });
const relative = new Intl.RelativeTimeFormat(locale, { style: 'narrow' });

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

export const formatNumber = (value: number): string => whole.format(value);

/** In the currency of the configured prices, which the server does not name. */
export const formatCost = (cost: number | null): string =>
  cost === null ? '–' : money.format(cost);

export const formatMoment = (iso: string): string => moment.format(new Date(iso));

/** For a time that people in several zones agree on. */
export const formatZoned = (iso: string): string => zoned.format(new Date(iso));

export const formatDay = (iso: string): string => day.format(new Date(iso));

export function formatAgo(iso: string, now: number): string {
  const ms = now - Date.parse(iso);
  if (ms < MINUTE) return t('just now', '刚刚');
  if (ms < HOUR) return relative.format(-Math.floor(ms / MINUTE), 'minute');
  if (ms < DAY) return relative.format(-Math.floor(ms / HOUR), 'hour');
  return ms < 14 * DAY ? relative.format(-Math.floor(ms / DAY), 'day') : formatDay(iso);
}

export function formatDuration(ms: number): string {
  const [unit, name] =
    ms < SECOND
      ? [1, t('ms', '毫秒')]
      : ms < MINUTE
        ? [SECOND, t('s', '秒')]
        : ms < HOUR
          ? [MINUTE, t('min', '分钟')]
          : ms < DAY
            ? [HOUR, t('h', '小时')]
            : [DAY, t('d', '天')];
  return `${whole.format(Number((ms / unit).toFixed(unit === 1 ? 0 : 1)))} ${name}`;
}

/** `counted(2, 'finding', '个问题')`, for a noun whose plural ends in s. */
export const counted = (count: number, noun: string, zh: string): string =>
  t(`${whole.format(count)} ${noun}${count === 1 ? '' : 's'}`, `${whole.format(count)} ${zh}`);

export const listed = (items: readonly string[]): string =>
  new Intl.ListFormat(locale).format(items);
