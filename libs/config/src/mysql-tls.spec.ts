import { describe, expect, it } from '@jest/globals';
import { parseSettings } from './settings.js';

const MYSQL = { MYSQL_ADDRESS: 'db:3306', MYSQL_USERNAME: 'app' };
const ca = '-----BEGIN CERTIFICATE-----';

describe('TLS to MySQL', () => {
  it('is verified in full once an authority is named', () => {
    expect(parseSettings(MYSQL).mysql?.ssl).toBeUndefined();
    const { mysql } = parseSettings({ ...MYSQL, MYSQL_TLS_CA: ca });
    expect(mysql?.ssl).toEqual({ ca, rejectUnauthorized: true, verifyIdentity: true });
  });

  it.each([
    [{ MYSQL_TLS: 'ca' }, 'MYSQL_TLS_CA_FILE is needed'],
    [{ MYSQL_TLS: 'true', MYSQL_ADDRESS: '10.0.0.5' }, 'not an IP address'],
    [{ MYSQL_TLS_CA: 'a key' }, 'PEM'],
  ])('refuses %j, which could not be verified', (given, message) => {
    expect(() => parseSettings({ ...MYSQL, ...given })).toThrow(message);
  });
});
