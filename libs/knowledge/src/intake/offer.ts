import { z } from 'zod';
import { parseOrRefuse, Refusal } from '#errors';
import { boundedText } from '#rest';
import { stripControls } from '#text';
import { reasonField } from '../documents/commands.js';
import { DocumentStatus } from '../documents/view.js';

export const MAX_BATCH = 1000;

export const Day = z.iso.date('must be a date such as 2027-01-31');

const details = z.strictObject({
  title: boundedText(500).optional().describe("By default the file's own, or else its name."),
  date: Day.optional().describe('By default, what the file states.'),
  url: z
    .url({ protocol: /^https?$/, error: 'must be an http:// or https:// URL' })
    .max(2000)
    .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), 'must not hold a user name or password')
    .optional()
    .describe('Where readers can find it. It is cited, and never fetched.'),
  supersedes: z.string().max(100).optional().describe('A document to withdraw once this is ready.'),
  reason: reasonField.optional().describe('Why that one is superseded.'),
  readmit: z
    .union([z.boolean(), z.stringbool()])
    .optional()
    .describe('Makes a new document of a file that was withdrawn or erased.'),
});

export const Details = details.refine(({ reason, supersedes }) => !reason || supersedes, {
  path: ['reason'],
  error: 'goes with supersedes',
});
export type Details = z.infer<typeof Details>;

/** Some details make no sense for a whole batch. */
export const isForOne = ({ title, url, supersedes }: Details): boolean =>
  (title ?? url ?? supersedes) !== undefined;

export const TextDocument = details.extend({
  title: boundedText(500),
  text: z
    .string()
    .max(5_000_000, 'is longer than the limit of 5,000,000 characters')
    .regex(/[^\s\0]/, 'must not be empty')
    .describe('Markdown or plain text.'),
});

/** A file or a text that someone wants in a base. */
export interface Offer extends Details {
  readonly name: string;
  readonly bytes: Buffer;
  readonly contentType?: string;
  readonly isText?: boolean;
}

export function offerOfText(entry: unknown, defaults: Details): Offer {
  const { text, ...own } = parseOrRefuse(TextDocument, entry);
  const given = parseOrRefuse(Details, { ...defaults, ...own });
  return { ...given, name: `${own.title}.md`, bytes: Buffer.from(text), isText: true };
}

/** Fit to show and to save under. A long one keeps its end, where the extension is. */
export function fileName(given: string): string {
  const name = stripControls(given).replace(/\s+/g, ' ').replace(/[/\\]/g, '_').trim();
  return (
    (name.length > 255 ? `${name.slice(0, 230)}…${name.slice(-24)}` : name).toWellFormed() || 'file'
  );
}

export const Intake = z
  .object({
    id: z.string().nullable().describe('Null if it was refused or erased.'),
    name: z.string(),
    outcome: z
      .enum(['added', 'duplicate', 'withdrawn', 'erased', 'refused'])
      .describe('Whether the file is new, is there already, was taken out earlier, or is unfit.'),
    status: DocumentStatus,
    error: z.string().nullable(),
  })
  .meta({ id: 'Intake' });
export type Intake = z.infer<typeof Intake>;

/** For a `catch`: one file's refusal is its own, but a fault of the store is the whole batch's. */
export function refused(name: string, error: unknown): Intake {
  if (!(error instanceof Refusal) || ['unavailable', 'untrusted_log'].includes(error.kind)) {
    throw error;
  }
  const failure = { status: 'failed', error: error.message } as const;
  return { id: null, name: fileName(name), outcome: 'refused', ...failure };
}
