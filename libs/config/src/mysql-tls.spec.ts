import { describe, expect, it } from '@jest/globals';
import { parseSettings } from './settings.js';

const MYSQL = { MYSQL_ADDRESS: 'db:3306', MYSQL_USERNAME: 'app' };
const ca = '-----BEGIN CERTIFICATE-----';

describe('TLS to MySQL', () => {
  const verified = { rejectUnauthorized: true, verifyIdentity: true };

  it.each([
    [{}, verified],
    [{ MYSQL_ADDRESS: 'localhost.example' }, verified],
    [
      { MYSQL_ADDRESS: 'localhost', MYSQL_TLS_CA: ca },
      { ...verified, ca },
    ],
    [{ MYSQL_ADDRESS: 'localhost' }, undefined],
    [{ MYSQL_ADDRESS: '127.0.0.1:3307' }, undefined],
    [{ MYSQL_TLS: 'false' }, undefined],
  ])('is verified in full, except on loopback or when turned off: %j', (given, ssl) => {
    expect(parseSettings({ ...MYSQL, ...given }).mysql?.ssl).toEqual(ssl);
  });

  it.each([
    [{ MYSQL_TLS: 'ca' }, 'MYSQL_TLS_CA_FILE is needed'],
    [{ MYSQL_ADDRESS: '10.0.0.5' }, 'not an IP address'],
    [{ MYSQL_TLS_CA: 'a key' }, 'PEM'],
  ])('refuses %j, which could not be verified', (given, message) => {
    expect(() => parseSettings({ ...MYSQL, ...given })).toThrow(message);
  });
});
