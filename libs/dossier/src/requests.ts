import { z } from 'zod';
import { TimeZone } from './time-zone.js';

const language = z.enum(['en', 'zh']);

export const DossierOptions = z.strictObject({
  timeZone: TimeZone,
  language: language.optional().describe("Of the report's labels. By default, the task's."),
});
export type DossierOptions = z.infer<typeof DossierOptions>;

const day = z.iso.date({
  error: 'must be a date as year-month-day, such as 2027-01-31',
  abort: true,
});

export const dayRangeShape = {
  from: day.describe('The first day.'),
  to: day.describe('The last day, which is included.'),
  timeZone: TimeZone,
};

export const RegisterRange = z
  .strictObject({
    ...dayRangeShape,
    language: language.default('en').describe("Of the register's headings."),
  })
  .refine(({ from, to }) => from <= to, { path: ['to'], message: 'must not be before from' });
export type RegisterRange = z.infer<typeof RegisterRange>;

export const dossierName = (taskId: string): string => `dossier-${taskId}.zip`;
export const registerName = ({ from, to }: RegisterRange): string => `register-${from}-${to}.zip`;
