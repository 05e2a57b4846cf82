import { describe, expect, it } from '@jest/globals';
import { z } from 'zod';
import { structureFields } from './structure.js';

const Output = z.object({
  picks: z.array(z.int().min(1).max(9)).max(3).catch([]),
  note: z.string().trim().max(2000).optional(),
  count: z.int().default(1),
});

const fields = (...given: Parameters<typeof structureFields>): unknown =>
  JSON.parse(structureFields(...given) ?? 'null');

const picks = { type: 'array', maxItems: 3, items: { type: 'integer', minimum: 1, maximum: 9 } };
const closed = { type: 'object', additionalProperties: false };

describe('structureFields', () => {
  it('gives a decoder the bounds on numbers and lists, and none on strings', () => {
    const properties = { picks, note: { type: 'string' }, count: { type: 'integer' } };
    const schema = { ...closed, properties, required: ['picks'] };

    expect(fields('json_schema', Output, { strictSchemas: false })).toEqual({
      response_format: { type: 'json_schema', json_schema: { name: 'answer', schema } },
    });
  });

  it('requires every field in strict mode, and lets optional ones be null', () => {
    const orNull = (type: string): object => ({ anyOf: [{ type }, { type: 'null' }] });
    const properties = { picks, note: orNull('string'), count: orNull('integer') };
    const parameters = { ...closed, properties, required: ['picks', 'note', 'count'] };

    expect(fields('tool', Output, { strictSchemas: true })).toMatchObject({
      tools: [{ function: { name: 'answer', strict: true, parameters } }],
      tool_choice: { function: { name: 'answer' } },
    });
  });

  it('does not claim strict mode for a schema that it cannot express', () => {
    const open = z.object({ scores: z.record(z.string(), z.int()) });

    expect(structureFields('json_schema', open, { strictSchemas: true })).not.toContain('strict');
  });

  it('asks for no object when the answer is a list', () => {
    expect(fields('json_object', z.array(z.int()), { strictSchemas: false })).toBeNull();
  });
});
