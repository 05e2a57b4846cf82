import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { ImprimaturClient } from '#sdk';
import { describeInBrowser, press, seriousFindings } from '../support/browser.js';
import { sharedBrowser, shows, type Page } from '../support/browser.js';
import { IdentityProvider } from '../support/identity-provider.js';
import { World, type Server } from '../support/world.js';

const PASSWORD = 'the tide turns twice';
const NAME = '<img src=x> Mei';

const fill = (page: Page, label: string, text: string): Promise<void> =>
  page.getByLabel(label, { exact: true }).fill(text);

describeInBrowser('people and tokens in the browser', () => {
  let world: World;
  let server: Server;
  let provider: IdentityProvider;
  const open = sharedBrowser();
  beforeAll(async () => {
    [world, provider] = [await World.create('sqlite'), await IdentityProvider.start()];
    server = await world.serve(provider.settings);
    provider.register(server.url);
  });
  afterAll(() => Promise.all([world.close(), provider.close()]));

  it('invites someone, who sets a password and makes a token, and then shuts her out', async () => {
    const admin = await open(server, '/people');
    await press(admin, 'Add a person');
    await fill(admin, 'Username', 'Mei');
    await fill(admin, 'Name', NAME);
    await admin.getByLabel('Approver').check();
    expect(await seriousFindings(admin)).toEqual([]);
    await admin.keyboard.press('Enter');
    const link = await admin.getByLabel('Sign-in link for mei').inputValue();

    const mei = await open(server, link, { as: null, dark: true });
    await shows(mei, 'mei · Author, Approver');
    await fill(mei, 'New password', PASSWORD);
    await fill(mei, 'Repeat it', 'something else');
    await press(mei, 'Set password');
    await shows(mei, 'The two differ.');
    await fill(mei, 'Repeat it', PASSWORD);
    await press(mei, 'Set password');
    await shows(mei, 'Saved.');
    await press(mei, 'New token');
    await fill(mei, 'What it is for', 'Nightly');
    await mei.getByLabel('Approver').uncheck();
    await press(mei, 'Create');
    const token = await mei.getByLabel('Your new token').inputValue();
    const { access } = new ImprimaturClient({ url: server.url, token });
    expect(await access.me()).toMatchObject({ name: NAME, roles: ['author'] });
    expect(await seriousFindings(mei)).toEqual([]);

    await admin.getByRole('link', { name: NAME }).click();
    await press(admin, 'Revoke Nightly');
    await press(admin.getByRole('dialog'), 'Revoke');
    await shows(admin, 'Revoked');
    await expect(access.me()).rejects.toMatchObject({ status: 401 });
    expect(await seriousFindings(admin)).toEqual([]);
    await press(admin, 'Disable');
    await press(admin.getByRole('dialog'), 'Disable');
    await shows(mei, 'Sign in to Imprimatur');
    await mei.goto(link);
    await shows(mei, 'This link has been used');
  });

  it('signs in with a password on a phone, in Chinese, at the page that was asked for', async () => {
    await server.client.access.addUser({ username: 'li', roles: ['admin'], password: PASSWORD });
    const page = await open(server, '/people?q=li', { as: null, language: 'zh', phone: true });
    await fill(page, '用户名', 'li');
    await fill(page, '密码', 'a wrong guess');
    await page.keyboard.press('Enter');
    await shows(page, '用户名或密码不正确。');
    expect(await seriousFindings(page)).toEqual([]);

    await fill(page, '密码', PASSWORD);
    await press(page, '登录');

    const rows = page.getByRole('list', { name: '成员' }).getByRole('link');
    expect(await rows.innerText()).toContain('管理员');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect(await seriousFindings(page)).toEqual([]);
  });

  it('signs in through the provider once an administrator has added the address', async () => {
    provider.next = { sub: '1', email: 'ola@marl.test', email_verified: true };
    const page = await open(server, '/account', { as: null });
    await press(page, 'Sign in with Marl ID');
    await shows(page, 'That account has no access here.');

    await server.client.access.addUser({
      username: 'ola',
      email: 'ola@marl.test',
      roles: ['auditor'],
    });
    await press(page, 'Sign in with Marl ID');

    await shows(page, 'You can sign in with Marl ID.');
    expect(page.url()).toBe(`${server.url}/account`);
  });
});
