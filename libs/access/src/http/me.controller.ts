import { Body, Controller, Param, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Refusal } from '#errors';
import type { Caller } from '#event-log';
import { ActionRoute, NoFields, pageOf, pageSchema, ReadRoute, WholeList } from '#rest';
import type { Page, Paging } from '#rest';
import { AllowAnyRole } from '../allow.js';
import type { Grant } from '../credentials/grant.js';
import { hashPassword, NewPassword, Password } from '../credentials/passwords.js';
import { ApiToken, CreatedApiToken, NewApiToken } from '../credentials/token.js';
import { Tokens } from '../credentials/tokens.js';
import { Directory } from '../users/directory.js';
import { Label } from '../users/schemas.js';
import type { User } from '../users/user.js';
import { Browsers } from './browsers.js';
import { CalledBy, Granted } from './caller.js';
import { Me, passwordChangeOf, toMe } from './me.js';

const Rename = z.strictObject({ name: Label });
const PasswordChange = z.strictObject({ current: Password.optional(), password: NewPassword });

/** A token that could make another would escape its own roles and its expiry. */
function ownerOf({ user, via }: Grant): User {
  if (via !== 'token') return user;
  throw new Refusal('forbidden', 'An API token cannot change its account. Sign in to do that.');
}

@ApiTags('access')
@Controller('api/v1/me')
export class MeController {
  constructor(
    private readonly directory: Directory,
    private readonly tokens: Tokens,
    private readonly browsers: Browsers,
  ) {}

  @AllowAnyRole()
  @ReadRoute('', 'Who you are, and the roles that your credential gives', Me)
  async getMe(@Granted() grant: Grant): Promise<Me> {
    return toMe({ ...grant, user: await this.directory.user(grant.user.username) });
  }

  @AllowAnyRole()
  @ActionRoute('', 'Change your name', Me)
  async renameMe(
    @Body({ schema: Rename }) changes: z.infer<typeof Rename>,
    @Granted() grant: Grant,
    @CalledBy() by: Caller,
  ): Promise<Me> {
    const user = await this.directory.change(ownerOf(grant).username, changes, by);
    return toMe({ ...grant, user });
  }

  @AllowAnyRole()
  @ActionRoute('password', 'Set your password, which ends your other sessions', Me)
  async setPassword(
    @Body({ schema: PasswordChange }) { current, password }: z.infer<typeof PasswordChange>,
    @Granted() grant: Grant,
    @CalledBy() { actor }: Caller,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Me> {
    const { username, passwordHash, sessionEpoch } = grant.user;
    const change = passwordChangeOf(grant, Date.now());
    if (change === 'unavailable') {
      throw new Refusal('forbidden', 'To set a password, sign in with a password or a link.');
    }
    if (change === 'needs_current') {
      if (current === undefined) throw new Refusal('invalid', 'current: is needed');
      if (!(await this.browsers.knowsPassword(reply.request, username, current, passwordHash))) {
        throw new Refusal('forbidden', 'The current password is wrong.');
      }
    }
    const data = { username, hash: await hashPassword(password), sessionEpoch };
    const user = await this.directory.handle({ type: 'SetPassword', data }, { actor });
    return this.browsers.signIn(reply, user, 'password');
  }

  @AllowAnyRole()
  @ReadRoute('tokens', 'Your API tokens, oldest first', pageSchema(ApiToken))
  async listMyTokens(
    @Query({ schema: WholeList }) paging: Paging,
    @Granted() { user }: Grant,
  ): Promise<Page<ApiToken>> {
    return pageOf(await this.tokens.list(user), paging);
  }

  @AllowAnyRole()
  @ActionRoute('tokens', 'Make an API token', CreatedApiToken, 201)
  createToken(
    @Body({ schema: NewApiToken }) request: NewApiToken,
    @Granted() grant: Grant,
  ): Promise<CreatedApiToken> {
    return this.tokens.create(ownerOf(grant), request);
  }

  @AllowAnyRole()
  @ActionRoute('tokens/:id/revoke', 'Revoke one of your API tokens', ApiToken)
  revokeMyToken(
    @Param('id') id: string,
    @Body({ schema: NoFields }) _body: unknown,
    @Granted() grant: Grant,
    @CalledBy() by: Caller,
  ): Promise<ApiToken> {
    return this.tokens.revoke(ownerOf(grant), id, by);
  }
}
