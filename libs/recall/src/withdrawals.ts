import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Erased, EventLog, eventType, newOrigin, type Caller, type EventOf } from '#event-log';
import { isDocumentId, Knowledge } from '#knowledge';
import type { Source } from '#writing';
import { urlRef } from './refs.js';

const Successor = z.strictObject({
  title: z.string(),
  text: z.string(),
  url: z.string().optional(),
  date: z.string().optional(),
  pages: z.array(z.int()).optional(),
});

export const recallEvents = {
  'source/withdrawn': eventType(
    z
      .strictObject({
        ref: z.string(),
        url: z.string().nullable(),
        reason: z.string(),
        successor: Successor.nullable(),
      })
      .describe(
        'A web page was withdrawn, or a document that is about to be erased, whose own stream ' +
          'will be blank.',
      ),
  ),
};
export type RecallEvent = EventOf<typeof recallEvents>;

export interface Withdrawal {
  readonly reason: string;
  readonly by: string;
  readonly at: string;
  /** What is to be read instead. A task gets only an excerpt. */
  readonly successor: Omit<Source, 'id'> | null;
}

const streamOf = (ref: string): string => `recall-${ref}`;

export async function isUrlWithdrawn(log: EventLog, url: string): Promise<boolean> {
  return (await log.read(streamOf(urlRef(url)), 1)).length > 0;
}

/** From verified streams. The projection only says where to look. */
@Injectable()
export class Withdrawals {
  constructor(
    private readonly log: EventLog,
    private readonly knowledge: Knowledge,
  ) {}

  async of(ref: string): Promise<Withdrawal | null> {
    const [event] = await this.log.read<RecallEvent>(streamOf(ref), 1);
    if (event) return { ...event.data, by: event.actor, at: event.ts };
    const withdrawal = isDocumentId(ref) && (await this.document(ref))?.withdrawal;
    return withdrawal
      ? { ...withdrawal, successor: await this.latest(withdrawal.supersededBy) }
      : null;
  }

  /** A repeat changes nothing: the first reason stands. */
  async add(data: RecallEvent['data'], { actor }: Caller): Promise<void> {
    await this.log.appendUnderLock<RecallEvent>(
      streamOf(data.ref),
      (past) => (past.length > 0 ? [] : [{ type: 'source/withdrawn', data }]),
      newOrigin(actor),
    );
  }

  /** A successor may have been superseded in its turn. */
  private async latest(first: string | null): Promise<Withdrawal['successor']> {
    const seen = new Set<string>();
    for (let id = first; id !== null && !seen.has(id);) {
      seen.add(id);
      const document = await this.document(id);
      if (!document?.text) return null;
      const { title, text, url, date, pages, baseId, withdrawal } = document;
      if (!withdrawal) {
        const origin = { kind: 'document', documentId: id, baseId } as const;
        return {
          title,
          text,
          url: url ?? undefined,
          date: date ?? undefined,
          pages: pages ?? undefined,
          origin,
        };
      }
      id = withdrawal.supersededBy;
    }
    return null;
  }

  private document(id: string): ReturnType<Knowledge['document']> {
    return this.knowledge.document(id).catch((error: unknown) => {
      if (error instanceof Erased) return null;
      throw error;
    });
  }
}
