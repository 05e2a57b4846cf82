import { z } from 'zod';
import { eventType, type EventOf } from '#event-log';
import { KINDS } from './entries/kinds.js';

/** One stream for all, so that a change is checked against every entry that it could break. */
export const CATALOG_STREAM = 'catalog';

const subject = { kind: z.enum(KINDS), id: z.string(), note: z.string().optional() };

export const catalogEvents = {
  'catalog/saved': eventType(
    z
      .strictObject({
        ...subject,
        fields: z.record(z.string(), z.unknown()),
        /** The version that it goes back to. */
        restores: z.int().optional(),
      })
      .describe(
        'A scenario, role or skill was saved. Of a built-in one, `fields` holds only what ' +
          'differs, so that a release can still improve the rest.',
      ),
  ),
  'catalog/removed': eventType(
    z.strictObject(subject).describe('A custom entry was deleted, or an override undone.'),
  ),
};
export type CatalogEvent = EventOf<typeof catalogEvents>;
