import { Body, Controller, Get, Logger, Optional, Res } from '@nestjs/common';
import { ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { messageOf, Refusal } from '#errors';
import { ActionRoute, ReadRoute } from '#rest';
import { Notary } from '../credentials/notary.js';
import { Browsers } from '../http/browsers.js';
import { Site } from '../http/site.js';
import { Directory } from '../users/directory.js';
import { actorOf } from '../users/user.js';
import { admit, type Visitor } from './admission.js';
import { Provider, type Checks } from './provider.js';

const CALLBACK = '/api/v1/auth/provider/callback';
const FLOW_MS = 15 * 60_000;

const Offer = z.object({ label: z.string().nullable().describe('Null if there is none.') });
const Departure = z.object({ url: z.string().describe('Send the browser here.') });
const Start = z
  .strictObject({
    returnTo: z
      .string()
      .max(2000)
      .regex(/^\/(?![/\\])[!-~]*$/, 'must be a percent-encoded path on this server')
      .default('/'),
    connect: z.boolean().default(false).describe('Ties the account to the user who is signed in.'),
  })
  .default({ returnTo: '/', connect: false });

interface Flow {
  readonly checks: Checks;
  readonly returnTo: string;
  /** The stream of the session whose user is being connected. */
  readonly session: string | null;
}

type Failure = 'expired' | 'failed' | 'stranger' | 'taken';

@ApiTags('access')
@Controller('api/v1/auth/provider')
export class ProviderController {
  private readonly logger = new Logger('OpenID');

  constructor(
    private readonly directory: Directory,
    private readonly browsers: Browsers,
    private readonly site: Site,
    private readonly notary: Notary,
    @Optional() private readonly configured?: Provider,
  ) {}

  @ReadRoute('', 'The OpenID Connect provider', Offer)
  getProvider(): z.infer<typeof Offer> {
    return { label: this.configured?.settings.label ?? null };
  }

  @ActionRoute('', 'Start signing in at the provider', Departure)
  async startProviderSignIn(
    @Body({ schema: Start }) { returnTo, connect }: z.infer<typeof Start>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<z.infer<typeof Departure>> {
    const session = connect ? (await this.browsers.sessionOf(reply.request))?.streamId : null;
    if (session === undefined) throw new Refusal('unauthenticated', 'Sign in first.');
    const callback = this.site.urlFor(reply.request) + CALLBACK;
    const { url, checks } = await this.provider.begin(callback).catch((error: unknown) => {
      this.report(error);
      throw new Refusal('unavailable', "The provider cannot be used. The server's log says why.");
    });
    const flow: Flow = { checks, returnTo, session };
    const note = this.notary.sign('provider', flow, Date.now() + FLOW_MS);
    this.site.setCookie(reply, 'provider', note, FLOW_MS);
    return { url };
  }

  @Get('callback')
  @ApiOperation({ summary: 'Where the provider sends the browser back to' })
  @ApiResponse({ status: 303, description: 'To `returnTo`, with `provider_error` if it failed.' })
  async finishProviderSignIn(@Res() reply: FastifyReply): Promise<void> {
    const { provider, site } = this;
    const note = site.cookie(reply.request, 'provider');
    const flow = this.notary.read('provider', note) as Flow | undefined;
    const home = site.urlFor(reply.request);
    const answer = new URL(home + reply.request.url);
    const visitor =
      flow && (await provider.finish(answer, flow.checks).catch((error) => this.report(error)));
    site.clearCookie(reply, 'provider');
    const failure = !flow
      ? 'expired'
      : visitor
        ? await this.receive(reply, visitor, flow)
        : 'failed';
    const next = new URL(home + (flow?.returnTo ?? '/'));
    if (failure) next.searchParams.set('provider_error', failure);
    void reply.redirect(next.href, 303);
  }

  private get provider(): Provider {
    if (!this.configured) throw new Refusal('not_found', 'No provider is set in OIDC_ISSUER.');
    return this.configured;
  }

  private async receive(
    reply: FastifyReply,
    visitor: Visitor,
    { session }: Flow,
  ): Promise<Failure | undefined> {
    const grant = session === null ? undefined : await this.browsers.sessionOf(reply.request);
    if (session !== null && grant?.streamId !== session) return 'expired';
    const user = grant?.user ?? admit(await this.directory.roster(), visitor);
    if (!user) return 'stranger';
    const data = { username: user.username, identity: visitor.identity };
    try {
      await this.directory.handle({ type: 'Connect', data }, { actor: actorOf(user.username) });
    } catch (error) {
      if (error instanceof Refusal && error.kind === 'conflict') return 'taken';
      throw error;
    }
    if (!grant) await this.browsers.signIn(reply, user, 'provider');
    return undefined;
  }

  // Quoted, because a visitor can put words of their own in the callback's query.
  private report(error: unknown): undefined {
    const { cause, error: code } = error as { cause?: unknown; error?: unknown };
    const parts = [messageOf(error), code, cause instanceof Error && messageOf(cause)];
    this.logger.warn(`Signing in failed: ${JSON.stringify(parts.filter(Boolean).join(': '))}`);
  }
}
