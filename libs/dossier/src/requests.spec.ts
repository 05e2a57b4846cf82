import { describe, expect, it } from '@jest/globals';
import { parseOrRefuse } from '#errors';
import { RegisterRange } from './requests.js';
import { localTime, startOfDay } from './time-zone.js';

describe("a register's range", () => {
  const january = { from: '2027-01-01', to: '2027-01-31' };

  it.each([
    ['UTC', '2027-01-01', '2027-01-01T00:00:00.000Z', '2027-01-02T00:00:00.000Z'],
    ['Asia/Shanghai', '2027-01-01', '2026-12-31T16:00:00.000Z', '2027-01-01T16:00:00.000Z'],
    ['-03:30', '2028-02-29', '2028-02-29T03:30:00.000Z', '2028-03-01T03:30:00.000Z'],
    // A day of 23 hours, and one whose midnight is skipped.
    ['Europe/Berlin', '2027-03-28', '2027-03-27T23:00:00.000Z', '2027-03-28T22:00:00.000Z'],
    ['America/Santiago', '2024-09-08', '2024-09-08T04:00:00.000Z', '2024-09-09T03:00:00.000Z'],
  ])('takes in the whole day in %s', (zone, day, start, end) => {
    expect([startOfDay(day, zone), startOfDay(day, zone, 1)]).toEqual([start, end]);
  });

  it('can be left open with the last date that there is', () => {
    expect(startOfDay('9999-12-31', 'UTC', 1)).toBe('9999-12-31T00:00:00.000Z');
  });

  it('shows times in its zone', () => {
    expect(localTime('2026-12-31T16:00:00.900Z', 'Asia/Shanghai')).toBe('2027-01-01 00:00:00');
  });

  it('reads an offset whose plus a query string turned into a space', () => {
    expect(parseOrRefuse(RegisterRange, { ...january, timeZone: ' 08:00' }).timeZone).toBe(
      '+08:00',
    );
  });

  it.each([
    [{ timeZone: 'CST' }, 'timeZone: must be UTC, a name such as Asia/Shanghai'],
    [{ timeZone: 'Asia/Beijing' }, 'timeZone: must be UTC, a name such as Asia/Shanghai'],
    [{ from: '01/02/2027' }, 'from: must be a date as year-month-day'],
    [{ to: '2027-02-30' }, 'to: must be a date as year-month-day'],
    [{ to: '2026-12-31' }, 'to: must not be before from'],
  ])('refuses %j', (change, cause) => {
    expect(() => parseOrRefuse(RegisterRange, { ...january, ...change })).toThrow(cause);
  });
});
