import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '#errors';

type Cookie = 'session' | 'device' | 'provider';

/** This server as a browser sees it: its address and its cookies. */
export class Site {
  private readonly secure: boolean;

  constructor(
    private readonly publicUrl: string | undefined,
    readonly sessionMs: number,
  ) {
    this.secure = /^https:/i.test(publicUrl ?? '');
  }

  urlFor({ protocol, host }: FastifyRequest): string {
    return this.publicUrl ?? `${protocol}://${host}`;
  }

  /** A browser adds the cookie to a request that another site's page makes, but names that site. */
  checkOrigin({ headers: { origin = '' }, host }: FastifyRequest): void {
    const from = URL.canParse(origin) ? new URL(origin) : undefined;
    // Without PUBLIC_URL the scheme is unknown, since a proxy may have ended TLS.
    const ours = this.publicUrl && new URL(this.publicUrl).origin;
    if (ours ? from?.origin === ours : from?.host === host) return;
    throw new Refusal(
      'forbidden',
      `The request's Origin is not ${ours ?? host}. Open Imprimatur there, or correct PUBLIC_URL.`,
    );
  }

  cookie({ headers }: FastifyRequest, cookie: Cookie): string | undefined {
    return parse(headers.cookie ?? '')[this.nameOf(cookie)];
  }

  /** Lax, so that a link in a mail, and the return from the provider, arrive signed in. */
  setCookie(reply: FastifyReply, cookie: Cookie, value: string, lifeMs: number): void {
    const options = { httpOnly: true, sameSite: 'lax', secure: this.secure, path: '/' } as const;
    const maxAge = Math.floor(lifeMs / 1000);
    void reply.header('set-cookie', serialize(this.nameOf(cookie), value, { ...options, maxAge }));
  }

  clearCookie(reply: FastifyReply, cookie: Cookie): void {
    this.setCookie(reply, cookie, '', 0);
  }

  // The prefix keeps a neighbouring subdomain from planting one.
  private nameOf(cookie: Cookie): string {
    return `${this.secure ? '__Host-' : ''}imprimatur_${cookie}`;
  }
}
