import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from '@jest/globals';
import { readEnvironment } from './environment.js';

describe('MYSQL_PASSWORD_FILE', () => {
  const folder = mkdtempSync(join(tmpdir(), 'imprimatur-test-'));
  const MYSQL_PASSWORD_FILE = join(folder, 'password');
  writeFileSync(MYSQL_PASSWORD_FILE, ' from the file \n');
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each([
    ['', ' from the file '],
    ['given', 'given'],
  ])('with MYSQL_PASSWORD "%s" gives "%s"', (MYSQL_PASSWORD, password) => {
    const environment = readEnvironment(folder, { MYSQL_PASSWORD, MYSQL_PASSWORD_FILE });
    expect(environment['MYSQL_PASSWORD']).toBe(password);
  });

  it('is named when it cannot be read', () => {
    const missing = { MYSQL_PASSWORD_FILE: join(folder, 'missing') };
    expect(() => readEnvironment(folder, missing)).toThrow(/MYSQL_PASSWORD_FILE.*no such file/);
  });
});
