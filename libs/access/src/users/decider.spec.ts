import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Refusal } from '#errors';
import { Role } from '../roles.js';
import { userDecider, type UserCommand } from './decider.js';
import type { UserChanges } from './schemas.js';
import { userIn, type User } from './user.js';

const add = (username: string, roles: Role[], email?: string): UserCommand => ({
  type: 'AddUser',
  data: { username, roles, email, hash: null },
});
const change = (username: string, changes: UserChanges, by = 'admin'): UserCommand => ({
  type: 'ChangeUser',
  data: { username, changes, by },
});

function after(commands: UserCommand[], roster = userDecider.initialState()): Map<string, User> {
  for (const command of commands) {
    for (const event of [userDecider.decide(command, roster)].flat()) {
      userDecider.evolve(roster, event);
    }
  }
  return roster;
}

describe('the users', () => {
  const mei = add('mei', ['admin'], 'mei@marl.test');
  const li = add('li', ['admin']);
  const useLink: UserCommand = { type: 'UseLink', data: { username: 'mei', linkEpoch: 0 } };
  const awayAndBack = [change('mei', { disabled: true }), change('mei', { disabled: false })];

  it.each<[string, UserCommand[], RegExp]>([
    ['a username twice', [mei], /is taken/],
    ["the built-in account's username", [add('admin', ['author'])], /is taken/],
    ['an address twice', [li, change('li', { email: 'mei@marl.test' })], /belongs to mei/],
    ['disabling the built-in account', [change('admin', { disabled: true }, 'user:mei')], /always/],
    ['demoting oneself', [change('mei', { roles: ['author'] }, 'user:mei')], /yourself/],
    [
      'the second of two who demote each other',
      [
        li,
        change('li', { disabled: true }, 'user:mei'),
        change('mei', { roles: ['author'] }, 'user:li'),
      ],
      /no longer/,
    ],
    [
      'untying oneself with no password',
      [change('mei', { connected: false }, 'user:mei')],
      /yourself/,
    ],
    ['a link twice', [useLink, useLink], /has been used/],
    ['a link from before being disabled', [...awayAndBack, useLink], /has been used/],
    [
      'a password from a session that has ended meanwhile',
      [
        ...awayAndBack,
        { type: 'SetPassword', data: { username: 'mei', hash: '', sessionEpoch: 0 } },
      ],
      /session has ended/,
    ],
  ])('refuse %s', (_, commands, cause) => {
    expect(() => after([mei, ...commands])).toThrow(cause);
  });

  it('record only what a change changes', () => {
    const same = { email: 'mei@marl.test', roles: ['admin' as const], disabled: false };
    expect(userDecider.decide(change('mei', same), after([mei]))).toEqual([]);
    expect(userDecider.decide(change('mei', { ...same, name: 'Mei' }), after([mei]))).toEqual([
      { type: 'user/changed', data: { username: 'mei', name: 'Mei' } },
    ]);
  });

  it('keep a named administrator, whatever named users do to each other', () => {
    const name = fc.constantFrom('mei', 'li');
    const roles = fc.subarray(Role.options, { minLength: 1 });
    const changes = fc.record({ roles, disabled: fc.boolean() }, { requiredKeys: [] });
    const property = fc.property(fc.array(fc.tuple(name, changes, name)), (steps) => {
      const roster = after([mei, li]);
      for (const [whom, what, by] of steps) {
        try {
          after([change(whom, what, `user:${by}`)], roster);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        const both = [userIn(roster, 'mei'), userIn(roster, 'li')];
        expect(both.some((one) => !one.disabled && one.roles.includes('admin'))).toBe(true);
      }
    });
    fc.assert(property, { seed: 5 });
  });
});
