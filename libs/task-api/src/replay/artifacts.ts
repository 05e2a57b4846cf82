import { z } from 'zod';
import type { Recorded } from '#event-log';
import type { StreamEvent } from '../task-streams.js';
import { lastInherited } from './point.js';

export const ArtifactItem = z
  .object({
    key: z.string(),
    revision: z.int(),
    seq: z.int(),
    ts: z.string(),
    author: z.string().describe('A person, or `agent:<role>`.'),
    hash: z.string(),
    step: z.string().nullable().describe('The model call that it came from.'),
    madeFrom: z.array(z.object({ key: z.string(), revision: z.int() })),
    inherited: z.boolean().describe('Copied from the task that this is a fork of.'),
    content: z.unknown().optional().describe('Only if asked for.'),
  })
  .meta({ id: 'Artifact' });
export type ArtifactItem = z.infer<typeof ArtifactItem>;

/** Each artifact's latest revision, by key. `wanted` says whose content to give. */
export function latestArtifacts(
  events: readonly Recorded<StreamEvent>[],
  wanted: (key: string) => boolean = () => false,
): Map<string, ArtifactItem> {
  const items = new Map<string, ArtifactItem>();
  const copiedUpTo = lastInherited(events);
  for (const { type, data, seq, ts } of events) {
    if (type !== 'artifact/saved') continue;
    const { key, revision, author, hash, step = null, content } = data;
    const madeFrom = data.from.map((one) => ({ key: one.key, revision: one.revision }));
    const inherited = seq <= copiedUpTo;
    const item = { key, revision, seq, ts, author, hash, step, madeFrom, inherited };
    items.set(key, wanted(key) ? { ...item, content } : item);
  }
  return items;
}
