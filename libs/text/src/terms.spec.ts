import { describe, expect, it } from '@jest/globals';
import { terms } from './terms.js';

describe('terms', () => {
  it('gives the forms of a word one term, and drops stop words', () => {
    expect(terms('Why are the Turbine’s blades turning?')).toEqual(terms('turbines blade turned'));
  });

  it('pairs Chinese characters, and parts them from Latin ones', () => {
    expect(terms('图书馆用ＡＰＩ查')).toEqual(['图书', '书馆', '馆用', 'api', '查']);
    expect(terms('𠮷野家')).toEqual(['𠮷野', '野家']);
  });

  it('keeps a figure whole', () => {
    expect(terms('1,240 or 3.5')).toEqual(['1240', '3.5']);
  });
});
