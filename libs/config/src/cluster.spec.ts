import { describe, expect, it } from '@jest/globals';
import { credentialsOf } from './redact.js';
import { parseSettings } from './settings.js';

const MYSQL = { MYSQL_ADDRESS: 'db:3306', MYSQL_USERNAME: 'imprimatur' };

describe('REDIS_URL', () => {
  it('is refused beside SQLite, with the reason', () => {
    expect(() => parseSettings({ REDIS_URL: 'redis://cache' })).toThrow(
      /needs MySQL.*SQLite is a file/,
    );
  });

  it.each(['cache:6379', 'http://cache', 'redis://:hunter2@cache/zero'])('cannot be %s', (url) => {
    const parse = (): unknown => parseSettings({ ...MYSQL, REDIS_URL: url });
    expect(parse).toThrow('REDIS_URL must be a redis://');
    expect(parse).not.toThrow('hunter2');
  });

  it('has its password counted among the credentials', () => {
    const settings = parseSettings({ ...MYSQL, REDIS_URL: 'rediss://me:p%40ssword@cache:6380/2' });
    expect(credentialsOf(settings, { adminToken: '', secretKey: '' })).toContain('p@ssword');
  });
});
