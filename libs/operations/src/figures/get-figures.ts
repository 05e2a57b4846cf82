import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { dayRangeShape, startOfDay } from '#dossier';
import { DailyTotals } from './daily-totals.js';
import { addTotals, inCurrency, noTotals, Totals } from './totals.js';

const MAX_DAYS = 366;
const DAY_MS = 86_400_000;

const daysIn = ({ from, to }: { from: string; to: string }): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export const FiguresRange = z
  .strictObject({ ...dayRangeShape, target: z.string().max(191).optional() })
  .refine((range) => !(daysIn(range) < 1), { path: ['to'], message: 'must not be before from' })
  .refine((range) => !(daysIn(range) > MAX_DAYS), {
    path: ['to'],
    message: `makes the range longer than the limit of ${MAX_DAYS} days`,
  });
export type FiguresRange = z.infer<typeof FiguresRange>;

export const Figures = z
  .object({
    total: Totals,
    days: z.array(z.object({ day: z.string(), ...Totals.shape })).describe('Every day, in order.'),
  })
  .meta({ id: 'Figures' });
export type Figures = z.infer<typeof Figures>;

/** All of a task counts on the day that it was created. */
export class GetFigures extends Query<Figures> {
  constructor(readonly range: FiguresRange) {
    super();
  }
}

@QueryHandler(GetFigures)
export class GetFiguresHandler implements IQueryHandler<GetFigures> {
  constructor(private readonly daily: DailyTotals) {}

  async execute({ range }: GetFigures): Promise<Figures> {
    const { from, timeZone, target } = range;
    const starts = Array.from({ length: daysIn(range) + 1 }, (_, later) =>
      startOfDay(from, timeZone, later),
    );
    const byDay = await this.daily.of(
      starts.slice(1).map((end, index) => ({ start: starts[index] ?? end, end })),
    );
    const totals = byDay.map((parts) =>
      parts
        .flatMap((byTarget) => [...byTarget])
        .flatMap(([name, part]) => (name === (target ?? name) ? [part] : []))
        .reduce(addTotals, noTotals()),
    );
    return {
      total: inCurrency(totals.reduce(addTotals, noTotals())),
      days: totals.map((one, later) => ({
        day: new Date(Date.parse(from) + later * DAY_MS).toISOString().slice(0, 10),
        ...inCurrency(one),
      })),
    };
  }
}
