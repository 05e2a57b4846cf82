import { z } from 'zod';
import { eventType, unchanged } from '#event-log';

/** What a task may read besides the sources that it is given. */
export const Scope = z.strictObject({
  bases: z.array(z.string()),
  documents: z.array(z.strictObject({ id: z.string(), baseId: z.string() })),
  web: z.boolean(),
  domains: z.array(z.string()).describe('The web is limited to these, unless there are none.'),
  from: z.string().nullable(),
  to: z.string().nullable(),
  implied: z.boolean().describe('Nobody named these, so a task with sources leaves them unread.'),
  attached: z.array(z.string()).optional().describe('Bases that only certain roles consult.'),
});
export type Scope = z.infer<typeof Scope>;

export const scopeEvents = {
  'task/scoped': eventType(
    Scope.describe('The knowledge bases, documents and sites that it may read.'),
    unchanged,
  ),
  'task/marked_confidential': eventType(
    z
      .strictObject({ reason: z.string() })
      .describe('It became confidential. No event takes the mark off.'),
  ),
};

/** Every base of which it may read something. */
export function basesIn(scope: Scope | null): string[] {
  if (!scope) return [];
  const { bases, documents, attached = [] } = scope;
  return [...new Set([...bases, ...documents.map(({ baseId }) => baseId), ...attached])];
}
