import { z } from 'zod';
import { baseUrl, wholeNumber } from './formats.js';

const Network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const networks = z
  .string()
  .transform((text) => text.split(',').map((one) => one.trim()))
  .refine(
    (list) => list.every((one) => Network.safeParse(one).success && !one.endsWith('/0')),
    "must be the proxies' addresses or ranges, such as 127.0.0.1,10.0.0.0/8",
  );

// Not trimmed as a base URL is, since an issuer has to match to the letter.
const issuer = z
  .string()
  .refine(
    (text) =>
      baseUrl.safeParse(text).success &&
      /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])([:/]|$))/i.test(text),
    'must be an https:// URL with no query, or an http:// one on this machine',
  );

export const AccessVariables = z.object({
  SIGN_IN_LINK: z
    .enum(['auto', 'never'], 'must be auto or never')
    .default('auto')
    .describe('Whether a server may print a sign-in link as it starts.'),
  SESSION_HOURS: wholeNumber(1, 8760).default(168).describe('How long a sign-in lasts.'),
  RATE_LIMIT: wholeNumber(10, 1_000_000_000)
    .default(30_000)
    .describe('How many requests each user may make in a minute.'),
  TRUST_PROXY: networks
    .optional()
    .describe(
      'The addresses or ranges, separated by commas, whose X-Forwarded headers are believed.',
    ),
  OIDC_ISSUER: issuer.optional().describe('The issuer URL of an OpenID Connect provider.'),
  OIDC_CLIENT_ID: z
    .string()
    .optional()
    .describe('The client that is registered with that provider.'),
  OIDC_CLIENT_SECRET: z
    .string()
    .optional()
    .describe("The client's secret. Leave it out for a public client."),
  OIDC_LABEL: z
    .string()
    .max(60, 'must be at most 60 characters')
    .optional()
    .describe("The provider's name on the sign-in button. By default it is the issuer's host."),
});

export interface OidcSettings {
  readonly issuer: string;
  readonly clientId: string;
  /** A public client has none, and relies on PKCE alone. */
  readonly clientSecret: string | undefined;
  /** What the sign-in button calls the provider. */
  readonly label: string;
}

export interface AccessSettings {
  /** Whether a server may print a sign-in link as it starts. */
  readonly printsLink: boolean;
  readonly sessionHours: number;
  /** Requests a minute, for each user. */
  readonly rateLimit: number;
  /** Those whose `X-Forwarded-*` headers are believed. */
  readonly trustedProxies: string[];
  readonly oidc: OidcSettings | null;
}

export function toAccess(variables: z.infer<typeof AccessVariables>): AccessSettings {
  const { OIDC_ISSUER, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = variables;
  return {
    printsLink: variables.SIGN_IN_LINK === 'auto',
    sessionHours: variables.SESSION_HOURS,
    rateLimit: variables.RATE_LIMIT,
    trustedProxies: variables.TRUST_PROXY ?? [],
    oidc:
      OIDC_ISSUER && clientId
        ? {
            issuer: OIDC_ISSUER,
            clientId,
            clientSecret,
            label: variables.OIDC_LABEL ?? new URL(OIDC_ISSUER).hostname,
          }
        : null,
  };
}
