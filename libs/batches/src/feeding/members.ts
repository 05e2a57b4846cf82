import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { commonRoles, Directory, requireRole, type Principal } from '#access';
import { Refusal } from '#errors';
import { Erased, EventLog, newOrigin } from '#event-log';
import { StartTask, summaryOf, TaskScopes, TaskStreams } from '#task-api';
import { foldTask, type Task } from '#tasks';
import type { Batch, Release } from '../batch.js';
import { isLasting } from '../lasting.js';
import { isOwed, needsStart, onReclaim, onRelease } from './allot.js';

export interface Member {
  readonly task: Task;
  readonly spent: number;
}

/** What a batch does on its tasks' streams. Each append is at the version that was read. */
@Injectable()
export class Members {
  constructor(
    private readonly log: EventLog,
    private readonly streams: TaskStreams,
    private readonly commands: CommandBus,
    private readonly scopes: TaskScopes,
    private readonly directory: Directory,
  ) {}

  /** Null if it has been erased. */
  async read(taskId: string): Promise<Member | null> {
    try {
      const events = await this.streams.read(taskId);
      return { task: foldTask(events), spent: summaryOf(events).usage.totalTokens };
    } catch (error) {
      if (error instanceof Erased) return null;
      throw error;
    }
  }

  /** Does whatever of a release is still undone. Resolves to whether anything was. */
  async carryOut(
    batch: Batch,
    taskId: string,
    task: Task,
    release: Release,
  ): Promise<'acted' | 'refused' | null> {
    const isDue = release.isTurn && needsStart(task) && !batch.isCancelled;
    if (!isDue && !isOwed(task, release)) return null;
    const isRetry = release.isTurn && task.status === 'failed';
    const events = onRelease(task, batch.id, release);
    try {
      if (isRetry) await this.scopes.checkReader(task, await this.ownerOf(batch));
      const origin = newOrigin(isRetry ? batch.owner : 'system');
      await this.log.append(taskId, task.version, events, origin);
      if (isDue) await this.commands.execute(new StartTask(taskId, await this.ownerOf(batch)));
      return 'acted';
    } catch (error) {
      if (!isLasting(error)) throw error;
      // Someone else has just started, cancelled or erased it.
      const now = await this.read(taskId);
      return now && (needsStart(now.task) || now.task.status === 'failed') ? 'refused' : 'acted';
    }
  }

  /** Resolves to what the task still holds, or to null if it is running. */
  async reclaim(batch: Batch, taskId: string, at: number): Promise<number | null> {
    const member = await this.read(taskId);
    // What it had spent is gone with it, so all that it held counts as spent.
    if (!member) return batch.held.get(taskId) ?? 0;
    const events = onReclaim(member.task, member.spent, batch.id, at);
    if (!events) return null;
    await this.log.append(taskId, member.task.version, events, newOrigin('system'));
    this.log.forget(taskId);
    return member.spent;
  }

  /** With the rights that they have now, and no more than they uploaded it with. */
  private async ownerOf({ owner: actor, roles }: Batch): Promise<Principal> {
    const person = (await this.directory.people()).find((one) => one.actor === actor);
    if (person?.disabled) throw new Refusal('forbidden', "The batch's owner has been disabled.");
    // The command line is no user.
    const owner = { actor, roles: person ? commonRoles(roles, person.roles) : roles };
    requireRole(owner.roles, ['author']);
    return owner;
  }
}
