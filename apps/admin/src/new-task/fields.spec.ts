import { describe, expect, it } from '@jest/globals';
import { fieldsOf, requestFrom, type Schema } from './fields';

const text = { type: 'string' };
const unheardOf: Schema = {
  required: ['productName'],
  properties: {
    productName: text,
    region: { enum: ['north', 'south'], title: 'Region' },
    copies: { type: 'integer' },
    urgent: { type: 'boolean' },
    rules: { anyOf: [text, { properties: { terms: { type: 'array', items: text } } }] },
    table: { type: 'array', items: { type: 'object' } },
  },
};

describe('The form of a target that the UI has never seen', () => {
  const fields = fieldsOf(unheardOf);

  it('has a control for each field', () => {
    expect(fields.map((one) => [one.path, one.control, one.label, one.isRequired])).toEqual([
      ['productName', 'line', 'product name', true],
      ['region', 'choice', 'Region', false],
      ['copies', 'number', 'copies', false],
      ['urgent', 'yesNo', 'urgent', false],
      ['rules.terms', 'tags', 'terms', false],
      ['table', 'json', 'table', false],
    ]);
  });

  it('sends what was filled in, with false and zero, and nothing of another target', () => {
    const values = {
      productName: ' Lamp ',
      region: '',
      copies: 0,
      urgent: false,
      'rules.terms': ['潮汐'],
      table: '[{"a": 1}]',
      tone: 'warm',
    };

    expect(requestFrom(fields, values)).toEqual({
      productName: 'Lamp',
      copies: 0,
      urgent: false,
      rules: { terms: ['潮汐'] },
      table: [{ a: 1 }],
    });
    expect(requestFrom(fields, { 'rules.terms': [] })).toEqual({});
  });

  it('names the field whose JSON is broken', () => {
    expect(() => requestFrom(fields, { table: '[' })).toThrow(/^table: /);
  });
});
