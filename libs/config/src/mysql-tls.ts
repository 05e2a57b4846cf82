import { isIP } from 'node:net';
import { z } from 'zod';

export const TlsVariables = z.object({
  MYSQL_TLS: z
    .enum(['true', 'ca', 'unverified', 'false'], 'must be true, ca, unverified or false')
    .optional()
    .describe(
      'Whether to use TLS, and how to check the certificate. It is true, except for a server ' +
        'on loopback when no authority is given.',
    ),
  MYSQL_TLS_CA: z
    .string()
    .includes('-----BEGIN CERTIFICATE-----', 'or its file must hold a certificate in PEM form')
    .optional()
    .describe('The certificate authority, as PEM text. Or name its file, in MYSQL_TLS_CA_FILE.'),
});
type TlsVariables = z.infer<typeof TlsVariables>;

/** In the form that the driver takes. */
export interface MysqlTls {
  readonly ca?: string;
  readonly rejectUnauthorized: boolean;
  readonly verifyIdentity: boolean;
}

export const isLoopback = (host: string): boolean => /^(localhost|127\.[\d.]+|::1)$/i.test(host);

function modeOf(variables: TlsVariables, host = 'localhost'): TlsVariables['MYSQL_TLS'] {
  const isPlain = isLoopback(host) && variables.MYSQL_TLS_CA === undefined;
  return variables.MYSQL_TLS ?? (isPlain ? 'false' : 'true');
}

export function faultsOfTls(variables: TlsVariables, host: string | undefined): string[] {
  const mode = modeOf(variables, host);
  if (mode === 'false') return [];
  if (host === undefined) return ['MYSQL_ADDRESS is needed, because TLS is asked for'];
  // Anyone can get a certificate for some name from a public authority.
  if (mode === 'ca' && variables.MYSQL_TLS_CA === undefined) {
    return ['MYSQL_TLS_CA_FILE is needed, because MYSQL_TLS is ca'];
  }
  // Given an address, the driver would compare the certificate with the name "localhost".
  if (mode === 'true' && isIP(host)) {
    return [
      "MYSQL_ADDRESS must hold the name in the server's certificate, and not an IP address. " +
        'Or set MYSQL_TLS: to ca, which trusts any certificate that your own authority has ' +
        'signed, or to false on a private network',
    ];
  }
  return [];
}

export function toTls(variables: TlsVariables, host: string): MysqlTls | undefined {
  const [mode, ca] = [modeOf(variables, host), variables.MYSQL_TLS_CA];
  if (mode === 'false') return undefined;
  return {
    ...(ca !== undefined && { ca }),
    rejectUnauthorized: mode !== 'unverified',
    verifyIdentity: mode === 'true',
  };
}
