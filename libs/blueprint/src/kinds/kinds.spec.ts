import { describe, expect, it } from '@jest/globals';
import { changed, designFor, push, put } from '../../../../test/support/blueprints/designs.js';
import { LIBRARY } from '../../../../test/support/blueprints/systems.js';
import type { Design } from '../parts/design.js';
import { action } from './action.js';
import { validate } from './kinds.js';

const library = designFor(LIBRARY);

describe('a move along one of two relations to an entity', () => {
  const swap = { id: 'swap', label: 'Swap', to: 'book', required: false, unique: false };
  const twice = changed(library, 'topology', push('/relations', { from: 'loan', ...swap }));
  const path = `/actions/${library.ids('action').indexOf('lend_book')}/moves/0/relation`;
  const naming = (relation: string): Design => changed(twice, 'behaviour', put(path, relation));
  const codesAt = (design: Design): string[] =>
    validate(design).flatMap((one) => (one.path === path ? one.code : []));

  it('moves the record that it names', () => {
    expect(codesAt(naming('swap'))).toEqual([]);
    expect(action.settled?.(naming('swap'), 'lend_book')).toMatchObject({
      transitions: [{ on: 'swap', to: 'on_loan' }],
    });
  });

  it('must name one that leads to that entity', () => {
    expect(codesAt(twice)).toEqual(['behaviour.ambiguous_move']);
    expect(codesAt(naming('member'))).toEqual(['behaviour.unrelated_move']);
  });
});
