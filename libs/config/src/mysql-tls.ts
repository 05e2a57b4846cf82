import { isIP } from 'node:net';
import { z } from 'zod';

export const TlsVariables = z.object({
  MYSQL_TLS: z
    .enum(['true', 'ca', 'unverified', 'false'], 'must be true, ca, unverified or false')
    .optional()
    .describe(
      'Whether to use TLS, and how to check the certificate. It is off unless an authority is ' +
        'given.',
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

const modeOf = ({ MYSQL_TLS, MYSQL_TLS_CA }: TlsVariables): TlsVariables['MYSQL_TLS'] =>
  MYSQL_TLS ?? (MYSQL_TLS_CA === undefined ? 'false' : 'true');

export function faultsOfTls(variables: TlsVariables, host: string | undefined): string[] {
  const mode = modeOf(variables);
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
        'To trust any certificate that your own authority has signed, set MYSQL_TLS=ca',
    ];
  }
  return [];
}

export function toTls(variables: TlsVariables): MysqlTls | undefined {
  const [mode, ca] = [modeOf(variables), variables.MYSQL_TLS_CA];
  if (mode === 'false') return undefined;
  return {
    ...(ca !== undefined && { ca }),
    rejectUnauthorized: mode !== 'unverified',
    verifyIdentity: mode === 'true',
  };
}
