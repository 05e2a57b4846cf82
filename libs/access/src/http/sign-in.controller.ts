import { Body, Controller, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '#errors';
import { ActionRoute, NoFields } from '#rest';
import { Links } from '../credentials/links.js';
import { Password } from '../credentials/passwords.js';
import { Directory } from '../users/directory.js';
import { Browsers } from './browsers.js';
import { Me } from './me.js';

const SignIn = z.strictObject({
  username: z.string().max(254).trim().toLowerCase(),
  password: Password,
});
const LinkCode = z.strictObject({ code: z.string().max(1000).describe('What follows the "#".') });

@ApiTags('access')
@Controller('api/v1/auth')
export class SignInController {
  constructor(
    private readonly directory: Directory,
    private readonly links: Links,
    private readonly browsers: Browsers,
  ) {}

  @ActionRoute('sign-in', 'Sign in with a password, and get a session cookie', Me)
  async signIn(
    @Body({ schema: SignIn }) { username, password }: z.infer<typeof SignIn>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Me> {
    const user = (await this.directory.roster()).get(username);
    const hash = user?.disabled === false ? user.passwordHash : null;
    const right = await this.browsers.knowsPassword(reply.request, username, password, hash);
    if (!user || !right) throw new Refusal('unauthenticated', 'Wrong username or password.');
    return this.browsers.signIn(reply, user, 'password');
  }

  @ActionRoute('link', 'Sign in with a single-use link, and get a session cookie', Me)
  async signInByLink(
    @Body({ schema: LinkCode }) { code }: z.infer<typeof LinkCode>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Me> {
    return this.browsers.signIn(reply, await this.links.use(code), 'link');
  }

  @ActionRoute('sign-out', "End the cookie's session, if it has one", z.object({}))
  async signOut(
    @Body({ schema: NoFields }) _body: unknown,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<object> {
    await this.browsers.signOut(reply);
    return {};
  }
}
