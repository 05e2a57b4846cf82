import type * as oidc from 'openid-client';
import { EnvHttpProxyAgent, fetch, type RequestInit } from 'undici';
import type { OidcSettings, Settings } from '#config';
import type { Visitor } from './admission.js';

const TIMEOUT_SECONDS = 10;
const MAX_RESPONSE_BYTES = 1024 * 1024;
/** A provider seldom moves its endpoints, but when it does, no restart should be needed. */
const DISCOVERY_MS = 3_600_000;

/** What ties the provider's answer to the browser that asked. */
export interface Checks {
  readonly expectedState: string;
  readonly expectedNonce: string;
  readonly pkceCodeVerifier: string;
}

const library = (): Promise<typeof oidc> => import('openid-client');

/** The OpenID Connect provider. It is first called at a sign-in, so a server starts without it. */
export class Provider {
  private known: { configuration: oidc.Configuration; until: number } | undefined;
  private readonly dispatcher: EnvHttpProxyAgent;

  constructor(
    readonly settings: OidcSettings,
    proxy: Settings['proxy'],
  ) {
    this.dispatcher = new EnvHttpProxyAgent({ ...proxy, maxResponseSize: MAX_RESPONSE_BYTES });
  }

  async begin(callback: string): Promise<{ url: string; checks: Checks }> {
    const client = await library();
    const checks = {
      expectedState: client.randomState(),
      expectedNonce: client.randomNonce(),
      pkceCodeVerifier: client.randomPKCECodeVerifier(),
    };
    const url = client.buildAuthorizationUrl(await this.configuration(), {
      redirect_uri: callback,
      scope: 'openid email',
      state: checks.expectedState,
      nonce: checks.expectedNonce,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks };
  }

  /** `answer` is the callback's URL, with its query. The provider's tokens are not kept. */
  async finish(answer: URL, checks: Checks): Promise<Visitor> {
    const [client, configuration] = [await library(), await this.configuration()];
    const tokens = await client.authorizationCodeGrant(configuration, answer, checks);
    const claims = tokens.claims();
    if (!claims) throw new Error('The provider sent no ID token');
    const { email, email_verified: verified } =
      claims['email'] === undefined && configuration.serverMetadata().userinfo_endpoint
        ? await client.fetchUserInfo(configuration, tokens.access_token, claims.sub)
        : claims;
    return {
      identity: { issuer: claims.iss, subject: claims.sub },
      verifiedEmail: verified === true && typeof email === 'string' ? email : undefined,
    };
  }

  onModuleDestroy(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async configuration(): Promise<oidc.Configuration> {
    if (this.known && this.known.until > Date.now()) return this.known.configuration;
    const client = await library();
    const { dispatcher } = this;
    const { issuer, clientId, clientSecret } = this.settings;
    const url = new URL(issuer);
    const authentication = authenticationOf(client, clientSecret);
    const configuration = await client.discovery(url, clientId, undefined, authentication, {
      timeout: TIMEOUT_SECONDS,
      // The settings allow plain HTTP only on this machine.
      execute: url.protocol === 'http:' ? [client.allowInsecureRequests] : [],
      [client.customFetch]: async (target, init) =>
        (await fetch(target, { ...(init as RequestInit), dispatcher })) as unknown as Response,
    });
    this.known = { configuration, until: Date.now() + DISCOVERY_MS };
    return configuration;
  }
}

// Providers disagree on how a Basic header is encoded, so the body is used wherever it is offered.
function authenticationOf(client: typeof oidc, secret: string | undefined): oidc.ClientAuth {
  if (secret === undefined) return client.None();
  return (server, ...rest) => {
    const inBody = server.token_endpoint_auth_methods_supported?.includes('client_secret_post');
    (inBody ? client.ClientSecretPost : client.ClientSecretBasic)(secret)(server, ...rest);
  };
}
