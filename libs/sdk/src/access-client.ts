import type { CommandOptions, Connection } from './connection.js';
import type { Account, AnswerOf, ApiToken, BodyOf, CreatedApiToken, Me, Page } from './types.js';
import type { Person, QueryOf, SignInLink } from './types.js';

type Paging = QueryOf<'listPeople'>;

const user = (username: string, rest = ''): string =>
  `/users/${encodeURIComponent(username)}${rest}`;
const revocation = (id: string): string => `/tokens/${encodeURIComponent(id)}/revoke`;

/** Signing in, users and API tokens. Signing in sets a cookie, so it is of use only in a browser. */
export class AccessClient {
  constructor(private readonly http: Connection) {}

  signIn(request: BodyOf<'signIn'>): Promise<Me> {
    return this.http.post('/auth/sign-in', request);
  }

  /** `code` is what follows the "#" in a sign-in link. */
  signInByLink(code: string): Promise<Me> {
    return this.http.post('/auth/link', { code });
  }

  getProvider(): Promise<AnswerOf<'getProvider'>> {
    return this.http.get('/auth/provider');
  }

  startProviderSignIn(
    request: Partial<BodyOf<'startProviderSignIn'>> = {},
  ): Promise<AnswerOf<'startProviderSignIn'>> {
    return this.http.post('/auth/provider', request);
  }

  async signOut(): Promise<void> {
    await this.http.post('/auth/sign-out', {});
  }

  me(): Promise<Me> {
    return this.http.get('/me');
  }

  renameMe(name: string): Promise<Me> {
    return this.http.post('/me', { name });
  }

  setPassword(request: BodyOf<'setPassword'>): Promise<Me> {
    return this.http.post('/me/password', request);
  }

  listPeople(paging?: Paging): Promise<Page<Person>> {
    return this.http.get('/people', paging);
  }

  listUsers(paging?: Paging): Promise<Page<Account>> {
    return this.http.get('/users', paging);
  }

  addUser(request: BodyOf<'addUser'>, options?: CommandOptions): Promise<Account> {
    return this.http.post('/users', request, options);
  }

  changeUser(
    username: string,
    changes: BodyOf<'changeUser'>,
    options?: CommandOptions,
  ): Promise<Account> {
    return this.http.post(user(username), changes, options);
  }

  issueLink(username: string): Promise<SignInLink> {
    return this.http.post(user(username, '/link'), {});
  }

  createToken(request: BodyOf<'createToken'>): Promise<CreatedApiToken> {
    return this.http.post('/me/tokens', request);
  }

  /** Your own, unless `username` names someone, which takes an administrator. */
  listTokens(username?: string, paging?: Paging): Promise<Page<ApiToken>> {
    return this.http.get(username ? user(username, '/tokens') : '/me/tokens', paging);
  }

  revokeToken(id: string, username?: string): Promise<ApiToken> {
    return this.http.post(username ? user(username, revocation(id)) : `/me${revocation(id)}`, {});
  }
}
