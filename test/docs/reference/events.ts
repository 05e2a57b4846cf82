import { z } from 'zod';
import { logEvents } from '#event-log';
import { eventTypes } from '#platform';
import { code, described, fieldsOf, groupedTables, page } from './markdown.js';

export function eventsPage(): string {
  const rows = [...eventTypes, logEvents]
    .flatMap((library) => Object.entries(library))
    .map(([name, { schema, upcasters }]) => ({
      group: name.slice(0, name.indexOf('/')),
      cells: [
        code(name),
        String(upcasters.length + 1),
        described(name, schema.description),
        fieldsOf(z.toJSONSchema(schema)),
      ],
    }));
  return page(
    'Event types',
    '[Events](../events.md) describes the log. `?` marks an optional field, and ' +
      '`test/events/schemas.json` has the JSON Schema of every version.',
    ...groupedTables(['Type', 'Version', 'Meaning', 'Payload'], rows),
  );
}
