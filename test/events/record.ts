import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { packagePath } from '#config';
import type { EventTypes } from '#event-log';

/** By type and then by version, the JSON Schema that rows of that version were written to. */
export type SchemaRecord = Record<string, Record<string, unknown>>;

export const RECORD_FILE = packagePath('test/events/schemas.json');

export const readRecord = (): SchemaRecord =>
  JSON.parse(readFileSync(RECORD_FILE, 'utf8')) as SchemaRecord;

/** The record with any new types and versions. It throws rather than alter or drop an entry. */
export function extended(record: SchemaRecord, libraries: readonly EventTypes[]): SchemaRecord {
  const types = new Map(libraries.flatMap((library) => Object.entries(library)));
  const faults = Object.keys(record)
    .filter((name) => !types.has(name))
    .map((name) => `${name} is no longer declared, but stores still hold it.`);
  const next = { ...record };
  for (const [name, { schema, upcasters }] of types) {
    const [version, shape, known] = [upcasters.length + 1, shapeOf(schema), record[name] ?? {}];
    if (Object.keys(known).some((recorded) => Number(recorded) > version)) {
      faults.push(`${name} has lost an upcaster.`);
    } else if (version in known && !isDeepStrictEqual(known[version], shape)) {
      faults.push(`${name} has changed shape. Add an upcaster from version ${version}.`);
    }
    next[name] = { ...known, [version]: shape };
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return Object.fromEntries(Object.entries(next).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Leaves out what no row depends on: descriptions, and the order of the fields. */
function shapeOf(schema: z.ZodType): unknown {
  const { $schema: _dialect, ...shape } = z.toJSONSchema(schema, {
    override({ jsonSchema }) {
      delete jsonSchema.description;
      jsonSchema.required?.sort();
    },
  });
  return JSON.parse(JSON.stringify(shape));
}
