import { describe, expect, it } from '@jest/globals';
import {
  changed,
  designFor,
  drop,
  push,
  put,
} from '../../../../test/support/blueprints/designs.js';
import { LIBRARY } from '../../../../test/support/blueprints/systems.js';
import { agents } from '../agents/agents.js';
import type { Design } from '../parts/design.js';
import { action } from './action.js';
import { role } from './experience.js';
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

describe('an optional field that nothing writes', () => {
  it.each([
    ['action:return_book', '/effects/0'],
    ['action:add_author', '/inputs/1'],
  ])('is left to the update named after it, or else to the creation: %s', (key, path) => {
    expect(validate(changed(library, key, drop(path)))).toMatchObject([
      { code: 'action.field_never_set', key },
    ]);
  });

  it("is in the action's prompt, as is the record that a precondition reads", () => {
    expect(agents.action.prompt.system).toMatch(/optional field.*written by some action/);
    expect(agents.action.prompt.system).toMatch(/updated or deleted, they read it as it was/);
  });
});

describe("a role's prompt", () => {
  it('shows preconditions and effects', () => {
    expect(role.ask(library, 'reader', Infinity).material).toMatch(
      /lend_book .*only if member.loans below 5; .*increases member.loans by 1/,
    );
  });

  it("offers other roles' updates that move nothing, and no deletion", () => {
    const { material, choices } = role.ask(library, 'reader', Infinity);
    expect(material).toMatch(/correct_book .*stores title/);
    expect(choices?.actions).toContain('correct_book');
    expect(choices?.actions).not.toContain('remove_book');
    expect(choices?.actions).not.toContain('add_shelf');
  });
});
