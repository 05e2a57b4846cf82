import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import { eventType, logEvents } from '#event-log';
import { eventTypes } from '#platform';
import { extended, readRecord } from './record.js';

describe("the product's events", () => {
  it('have the recorded shapes (npm run events:record adds a new type or version)', () => {
    expect(extended(readRecord(), [logEvents, ...eventTypes])).toEqual(readRecord());
  });
});

describe('the record of event schemas', () => {
  const Note = z.strictObject({ text: z.string(), tags: z.array(z.enum(['a', 'b'])) });
  const record = extended({}, [{ 'note/made': eventType(Note) }]);

  it.each([
    ['a new field', Note.extend({ by: z.string().optional() })],
    ['a dropped field', Note.omit({ text: true })],
    ['another type', Note.extend({ text: z.int() })],
    ['a nested choice', Note.extend({ tags: z.array(z.enum(['a'])) })],
  ])('refuses %s without an upcaster, and adds a version with one', (_, schema) => {
    const changed = schema as z.ZodType<Record<string, unknown>>;
    expect(() => extended(record, [{ 'note/made': eventType(changed) }])).toThrow(
      'note/made has changed shape. Add an upcaster from version 1.',
    );
    const next = extended(record, [{ 'note/made': eventType(changed, (old) => old) }]);
    expect(next).toEqual({ 'note/made': { ...record['note/made'], 2: expect.anything() } });
    expect(() => extended(next, [{ 'note/made': eventType(Note) }])).toThrow('lost an upcaster');
  });

  it('refuses to forget a type', () => {
    expect(() => extended(record, [])).toThrow('note/made is no longer declared');
  });

  it('takes no notice of descriptions or the order of fields', () => {
    const same = z.strictObject({ tags: Note.shape.tags, text: z.string().describe('Its words.') });
    expect(extended(record, [{ 'note/made': eventType(same) }])).toEqual(record);
  });
});
