import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { jest } from '@jest/globals';
import Provider from 'oidc-provider';

export const CLIENT_SECRET = 'canary-client-secret-canary';

export interface ProviderAccount {
  readonly sub: string;
  readonly email?: string;
  readonly email_verified?: boolean;
}

/** A real OpenID Connect provider on loopback. In place of a form, it signs in whoever is `next`. */
export class IdentityProvider {
  /** Null declines. */
  next: ProviderAccount | null = null;
  private readonly accounts = new Map<string, ProviderAccount>();
  private readonly server = createServer();

  static async start(): Promise<IdentityProvider> {
    const provider = new IdentityProvider();
    await once(provider.server.listen(0, '127.0.0.1'), 'listening');
    return provider;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  get settings(): Record<string, string> {
    return {
      OIDC_ISSUER: this.issuer,
      OIDC_CLIENT_ID: 'imprimatur',
      OIDC_CLIENT_SECRET: CLIENT_SECRET,
      OIDC_LABEL: 'Marl ID',
    };
  }

  /** It answers only from now on, since a server's address is not known until it has started. */
  register(...serverUrls: string[]): void {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    // It warns that it keeps everything in memory.
    const quiet = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
    const provider = new Provider(this.issuer, {
      clients: [
        {
          client_id: 'imprimatur',
          client_secret: CLIENT_SECRET,
          redirect_uris: serverUrls.map((url) => `${url}/api/v1/auth/provider/callback`),
        },
      ],
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: ['a key for tests'] },
      claims: { email: ['email', 'email_verified'] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ ...this.accounts.get(sub), sub }),
      }),
    });
    quiet.mockRestore();
    const answer = provider.callback();
    this.server.on('request', (request, response) => {
      const interacts = request.url?.startsWith('/interaction/');
      void (interacts ? this.interact(provider, request, response) : answer(request, response));
    });
  }

  async close(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }

  private get issuer(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  private async interact(
    provider: Provider,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const { next } = this;
    if (!next) return provider.interactionFinished(request, response, { error: 'access_denied' });
    this.accounts.set(next.sub, next);
    const grant = new provider.Grant({ accountId: next.sub, clientId: 'imprimatur' });
    grant.addOIDCScope('openid email');
    const result = { login: { accountId: next.sub }, consent: { grantId: await grant.save() } };
    return provider.interactionFinished(request, response, result);
  }
}
