import { z } from 'zod';
import type { Erased } from '#event-log';
import type { Receipt } from '../record/receipts.js';
import type { TaskRecord } from '../record/task-record.js';
import type { Period, Trace } from './find-publications.js';

export const LISTING = 'register.json';
export const DOSSIERS = 'dossiers/';
export const dossierPath = (taskId: string): string => `${DOSSIERS}${taskId}.zip`;

const act = { by: z.string(), at: z.string() };
const trace = { taskId: z.string(), seq: z.int(), publishedAt: z.string() };

const Kept = z.object({
  ...trace,
  erased: z.null(),
  title: z.string(),
  channel: z.string(),
  location: z.string(),
  draft: z.literal(true).optional(),
  approvers: z.array(z.object(act)),
  waivers: z.array(z.object({ ...act, reason: z.string(), findings: z.int() })),
  sha256: z.string(),
  dossier: z.string(),
});

const Gone = z.object({ ...trace, erased: z.object({ ...act, reason: z.string() }) });

/** One publication. */
export const Item = z.union([Kept, Gone]);
export type Item = z.infer<typeof Item>;

export const Listing = z.object({
  from: z.string(),
  to: z.string(),
  timeZone: z.string(),
  start: z.string(),
  end: z.string(),
  exportedAt: z.string(),
  release: z.string(),
  items: z.array(Item),
});
export type Listing = z.infer<typeof Listing>;

export const isWithin = ({ start, end }: Period, at: string): boolean => start <= at && at < end;

/** From the task's verified events, so that the table which led to them can add nothing. */
export function keptItems({ id, published, waivers }: TaskRecord, period: Period): Item[] {
  const inForce = waivers
    .map(({ by, at, reason, findings }) => ({
      by,
      at,
      reason,
      findings: findings.filter((finding) => finding.inForce).length,
    }))
    .filter(({ findings }) => findings > 0);
  return published
    .filter(({ receipt }) => isWithin(period, receipt.at))
    .map(({ receipt }) => itemOf(id, receipt, inForce));
}

export function itemOf(
  taskId: string,
  receipt: Receipt,
  waivers: z.infer<typeof Kept>['waivers'],
): Item {
  const { seq, title, channel, location, sha256 } = receipt;
  return {
    taskId,
    seq,
    publishedAt: receipt.at,
    title,
    channel,
    location,
    ...(receipt.draft && { draft: true }),
    approvers: receipt.approvers.map(({ by, at }) => ({ by, at })),
    waivers,
    sha256,
    dossier: dossierPath(taskId),
    erased: null,
  };
}

export function erasedItems(traces: readonly Trace[], { erasure }: Erased): Item[] {
  const erased = { by: erasure.actor, at: erasure.ts, reason: erasure.data.reason };
  return traces.map(({ taskId, seq, at }) => ({ taskId, seq, publishedAt: at, erased }));
}
