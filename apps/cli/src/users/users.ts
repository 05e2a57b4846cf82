import { BUILT_IN, Directory, Links, localActor, NewUser, toAccount } from '#access';
import type { Account, SignInLink } from '#access';
import type { Settings } from '#config';
import { parseOrRefuse } from '#errors';
import { siteOf, withPlatform } from '#platform';
import type { Common } from '../subcommand.js';
import { table, tell } from '../terminal.js';
import type { AddOptions } from './commands.js';

const caller = { actor: localActor() };

export async function list(settings: Settings, { json }: Common): Promise<void> {
  const roster = await withPlatform(settings, (context) => context.get(Directory).roster());
  const items = [...roster.values()].map(toAccount);
  if (json) return console.log(JSON.stringify({ items, nextCursor: null }));
  console.log(table([['USERNAME', 'ROLES', 'STATUS', 'NAME'], ...items.map(toRow)]));
}

export async function add(
  settings: Settings,
  username: string,
  { json, name, email, ...options }: AddOptions,
): Promise<void> {
  const roles = options.roles.split(',').map((role) => role.trim());
  const request = parseOrRefuse(NewUser, { username, name, email, roles });
  const added = await withPlatform(settings, async (context) => {
    const user = toAccount(await context.get(Directory).add(request, caller));
    return { user, link: await context.get(Links).issue(user.username, siteOf(settings), caller) };
  });
  if (json) return console.log(JSON.stringify(added));
  tell(`Added ${added.user.username}.`);
  show(added.link);
}

export async function link(
  settings: Settings,
  username: string | undefined,
  { json }: Common,
): Promise<void> {
  const issued = await withPlatform(settings, (context) =>
    context.get(Links).issue(username?.toLowerCase() ?? BUILT_IN, siteOf(settings), caller),
  );
  if (json) console.log(JSON.stringify(issued));
  else show(issued);
}

function show({ username, url, expiresAt }: SignInLink): void {
  tell(`This link signs ${username} in once, until ${expiresAt.slice(0, 16)}Z:`);
  console.log(url);
}

function toRow({ username, roles, disabled, hasSignedIn, name }: Account): string[] {
  const status = disabled ? 'disabled' : hasSignedIn ? 'active' : 'invited';
  return [username, roles.join(), status, name];
}
