import { scryptSync } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { passwordChangeOf } from '../http/me.js';
import { commonRoles, type Role } from '../roles.js';
import { builtInUser } from '../users/user.js';
import type { Grant } from './grant.js';
import { Notary } from './notary.js';
import { hashPassword, passwordMatches } from './passwords.js';
import { tokenDecider, type TokenCommand } from './token.js';

describe('a note', () => {
  const notary = new Notary('a secret key');
  const note = notary.sign('link', ['mei', 0], 1000);

  it('is read until it expires, for its own purpose and under its own key', () => {
    expect(notary.read('link', note, 999)).toEqual(['mei', 0]);
    expect(notary.read('link', note, 1000)).toBeUndefined();
    expect(notary.read('device', note, 0)).toBeUndefined();
    expect(new Notary('another key').read('link', note, 0)).toBeUndefined();
  });

  it('is void once any character is changed', () => {
    for (let at = 0; at < note.length; at++) {
      const altered = note.slice(0, at) + (note[at] === 'A' ? 'B' : 'A') + note.slice(at + 1);
      expect(notary.read('link', altered, 0)).toBeUndefined();
    }
  });
});

describe('a password', () => {
  const key = scryptSync('slack water', 'salt', 32, { N: 2, r: 1, p: 1 }).toString('base64url');
  const cheap = `scrypt$2,1,1$salt$${key}`;

  it('is salted, and hashed at the stated cost', async () => {
    const [one, other] = await Promise.all([hashPassword('same'), hashPassword('same')]);
    expect(one).toMatch(/^scrypt\$32768,8,3\$/);
    expect(one).not.toBe(other);
  });

  it('is checked at the cost that it was stored with', async () => {
    expect(await passwordMatches('slack water', cheap)).toBe(true);
    expect(await passwordMatches('Slack water', cheap)).toBe(false);
  });

  it('is refused a check while too many wait', async () => {
    const checks = Array.from({ length: 70 }, () => passwordMatches('slack water', cheap));
    const refused = (await Promise.allSettled(checks)).filter((one) => one.status === 'rejected');
    expect(refused).toMatchObject(Array(4).fill({ reason: { kind: 'unavailable' } }));
  });

  it('can be replaced unasked only in the hour after a link', () => {
    const user = { ...builtInUser, passwordHash: cheap };
    const grant: Grant = { user, roles: [], via: 'link', streamId: '', since: 0, until: Infinity };
    expect(passwordChangeOf(grant, 3_599_000)).toBe('free');
    expect(passwordChangeOf(grant, 3_600_000)).toBe('needs_current');
    expect(passwordChangeOf({ ...grant, via: 'provider' }, 0)).toBe('needs_current');
  });
});

describe('a token', () => {
  it.each<[Role[], Role[], Role[]]>([
    [['auditor'], ['admin'], ['auditor']],
    [['admin'], ['author'], ['author']],
    [['author', 'approver'], ['approver', 'auditor'], ['approver']],
  ])('made for %j gives a user who is %j the roles %j', (token, user, given) => {
    expect(commonRoles(token, user)).toEqual(given);
  });

  it('is refused past a hundred that are active', () => {
    const tokens = tokenDecider.initialState();
    const run = (command: TokenCommand): void =>
      [tokenDecider.decide(command, tokens)]
        .flat()
        .forEach((one) => tokenDecider.evolve(tokens, one));
    const rest = { name: '', roles: [], hash: '', createdAt: '2030-01-01', expiresAt: null };
    const create = (id: number): void =>
      run({ type: 'CreateToken', data: { ...rest, id: `${id}` } });
    for (let id = 0; id < 100; id++) create(id);

    expect(() => create(100)).toThrow(/100 active/);
    run({ type: 'RevokeToken', data: { id: '0' } });
    expect(() => create(100)).not.toThrow();
  });
});
