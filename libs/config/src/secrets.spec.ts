import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { loadSecrets, parseSettings, type Environment, type Secrets } from '#config';
import { temporaryFolder } from '../../../test/support/temporary-folder.js';

describe('loadSecrets', () => {
  const folder = temporaryFolder();
  const load = (dataDir: string, environment: Environment = {}): Secrets =>
    loadSecrets(parseSettings({ DATA_DIR: join(folder(), dataDir), ...environment }));
  const modeOf = (path: string): number => statSync(join(folder(), path)).mode & 0o777;

  it('makes each secret once, for its owner only', () => {
    const made = load('data');

    expect(load('data')).toEqual(made);
    expect(Object.values(made).join()).toMatch(/^[0-9a-f]{64},[0-9a-f]{64}$/);
    expect(new Set([made, load('other')].flatMap(Object.values)).size).toBe(4);
    expect(readdirSync(join(folder(), 'data'))).toEqual(['admin-token', 'secret-key']);
    expect(['data', 'data/admin-token', 'data/secret-key'].map(modeOf)).toEqual([
      0o700, 0o600, 0o600,
    ]);
  });

  it('does not save a secret that the settings give', () => {
    const secrets = load('.', { ADMIN_TOKEN: 'a-given-token', SECRET_KEY: 'a key that was given' });

    expect(secrets).toEqual({ adminToken: 'a-given-token', secretKey: 'a key that was given' });
    expect(readdirSync(folder())).toEqual([]);
  });

  it('refuses an emptied file rather than make a new key', () => {
    writeFileSync(join(folder(), 'secret-key'), '\n');
    expect(() => load('.')).toThrow('secret-key is empty. Restore it from a backup.');
  });

  it('names DATA_DIR when it is not a folder', () => {
    writeFileSync(join(folder(), 'file'), '');
    expect(() => load('file')).toThrow('DATA_DIR cannot be used');
  });
});
