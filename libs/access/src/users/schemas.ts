import { z } from 'zod';
import { boundedText } from '#rest';
import { NewPassword } from '../credentials/passwords.js';
import { Role, Roles } from '../roles.js';
import { actorOf, type User } from './user.js';

const Username = z
  .string()
  .trim()
  .toLowerCase()
  .regex(
    /^[a-z0-9][a-z0-9._-]{0,63}$/,
    'must be up to 64 letters, digits, ".", "_" or "-", and start with a letter or digit',
  );

/** One line, with nothing that could reorder the text around it. */
export const Label = boundedText(100).refine(
  (text) => !/[\p{Cc}\u2028-\u202e\u2066-\u2069]/u.test(text),
  'must not hold line breaks or control characters',
);

const Email = z
  .email('must be an email address')
  .max(254)
  .toLowerCase()
  .describe('Lets in whoever the OpenID Connect provider has verified to own it.');

export const NewUser = z
  .strictObject({
    username: Username,
    name: Label.optional(),
    email: Email.optional(),
    roles: Roles,
    password: NewPassword.optional().describe('Without one, send the person a sign-in link.'),
  })
  .meta({ id: 'NewUser' });
export type NewUser = z.infer<typeof NewUser>;

export const UserChanges = z
  .strictObject({
    name: Label,
    email: Email.nullable(),
    roles: Roles,
    disabled: z.boolean(),
    connected: z.literal(false).describe('Unties the user from their account at the provider.'),
  })
  .partial()
  .meta({ id: 'UserChanges' });
export type UserChanges = z.infer<typeof UserChanges>;

export const Person = z
  .object({
    actor: z.string().describe('As events name them.'),
    username: z.string(),
    name: z.string(),
    roles: z.array(Role),
    disabled: z.boolean(),
  })
  .meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

export const Account = Person.extend({
  email: z.string().nullable(),
  hasPassword: z.boolean(),
  connected: z.boolean().describe('Tied to an account at the OpenID Connect provider.'),
  hasSignedIn: z.boolean(),
}).meta({ id: 'Account' });
export type Account = z.infer<typeof Account>;

export function toPerson({ username, name, roles, disabled }: User): Person {
  return { actor: actorOf(username), username, name, roles: [...roles], disabled };
}

export function toAccount(user: User): Account {
  const { email, passwordHash, identity, hasSignedIn } = user;
  const means = { hasPassword: passwordHash !== null, connected: identity !== null };
  return { ...toPerson(user), email, ...means, hasSignedIn };
}
