import { Injectable } from '@nestjs/common';
import { EventLog, handleCommand, originOf, type Caller } from '#event-log';
import { hashPassword } from '../credentials/passwords.js';
import { rememberedFold, USERS_STREAM, type UserEvent } from '../events.js';
import { userDecider, type UserCommand } from './decider.js';
import { toPerson, type NewUser, type Person, type UserChanges } from './schemas.js';
import { userIn, type Roster, type User } from './user.js';

const fold = rememberedFold(userDecider);

/**
 * Every user. It folds their stream, whose macs are checked, because SQL could edit a projection.
 * A call costs one indexed query, for events that this process has not yet seen.
 */
@Injectable()
export class Directory {
  constructor(private readonly log: EventLog) {}

  /** In the order that they were added, the built-in account first. */
  async people(): Promise<Person[]> {
    return [...(await this.roster()).values()].map(toPerson);
  }

  async roster(version?: number): Promise<Roster> {
    return fold(await this.log.read<UserEvent>(USERS_STREAM, version));
  }

  async user(username: string): Promise<User> {
    return userIn(await this.roster(), username);
  }

  async add({ password, ...user }: NewUser, by: Caller): Promise<User> {
    const hash = password === undefined ? null : await hashPassword(password);
    return this.handle({ type: 'AddUser', data: { ...user, hash } }, by, user);
  }

  change(username: string, changes: UserChanges, by: Caller): Promise<User> {
    return this.handle({ type: 'ChangeUser', data: { username, changes, by: by.actor } }, by);
  }

  /** Resolves to the user as the command left them. `request` is hashed fast: it holds no secret. */
  async handle(command: UserCommand, by: Caller, request: object = command): Promise<User> {
    const origin = originOf(by, request);
    const version = await handleCommand(this.log, userDecider, USERS_STREAM, command, origin);
    return userIn(await this.roster(version), command.data.username);
  }
}
