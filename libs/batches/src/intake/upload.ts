import { hash } from 'node:crypto';
import { z } from 'zod';
import { Role } from '#access';
import { eventType, type EventOf } from '#event-log';
import { hashValue } from '#text';

const Row = z.strictObject({
  row: z.int(),
  key: z.string(),
  request: z.record(z.string(), z.unknown()),
});
export type UploadedRow = z.infer<typeof Row>;

/**
 * An upload is one commit, on a stream of its own, so a crash loses all of it or none. The stream
 * holds the briefs, and is erased as soon as each of them is in its task.
 */
export const uploadEvents = {
  'batch/uploaded': eventType(
    z
      .strictObject({ roles: z.array(Role), budget: z.int().nullable() })
      .describe('A sheet was accepted. Its stream is erased once the tasks exist.'),
  ),
  'batch/row': eventType(Row.describe('One row of that sheet.')),
};
export type UploadEvent = EventOf<typeof uploadEvents>;

/**
 * The `Idempotency-Key` of a row's task, from which its id follows. It goes by the row's own cells,
 * and not by the file, the row's place or its cap. Nor by the upload's options, which a person who
 * adds a row next week will not remember.
 */
export function keyOf(request: Record<string, unknown>, round: string | undefined): string {
  // Programs differ in how they save accents and spaces.
  const asked = JSON.stringify({ ...request, tokenBudget: undefined }, (_, value: unknown) =>
    typeof value === 'string' ? value.normalize().replace(/\s+/g, ' ') : value,
  );
  return `row-${hashValue([JSON.parse(asked), round])}`;
}

/** Two requests that bring the same rows at once get the same id, and so one batch. */
export function uploadIdOf(actor: string, rows: readonly UploadedRow[], attempt: number): string {
  const seed = JSON.stringify([actor, attempt, rows.map(({ key }) => key).sort()]);
  return `upload-${hash('sha256', seed, 'hex').slice(0, 16)}`;
}

export const batchIdOf = (uploadId: string): string => uploadId.replace('upload', 'batch');
