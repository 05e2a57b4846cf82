import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { callerOf, holdsAny, Role, rolesAllowed, type Principal } from '#access';
import { Refusal } from '#errors';
import { Erased } from '#event-log';
import { foldTask, noSuchTask, rolesOn } from '#tasks';
import { TaskStreams } from '../task-streams.js';

const ONE_TASK = '/api/v1/tasks/:id';

/** Holds every route under a task, in any library, to the roles that count on that task. */
@Injectable()
export class TaskGuard implements CanActivate {
  constructor(private readonly streams: TaskStreams) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest<{ Params: { id: string } }>>();
    if (request.routeOptions.url?.startsWith(ONE_TASK)) {
      await this.admit(request.params.id, callerOf(request), rolesAllowed(request));
    }
    return true;
  }

  shows(taskId: string, person: Principal): Promise<boolean> {
    return this.admit(taskId, person, Role.options).then(
      () => true,
      (error: unknown) =>
        error instanceof Refusal && error.kind === 'not_found' ? false : Promise.reject(error),
    );
  }

  async admit(taskId: string, person: Principal, allowed: readonly Role[]): Promise<void> {
    const onEveryTask = person.roles.filter((role) => role === 'auditor' || role === 'admin');
    if (holdsAny(onEveryTask, allowed)) return;
    const events = await this.streams.read(taskId).catch((error: unknown) => {
      // Whose it was is gone with its texts, and the refusal would name who erased it.
      throw error instanceof Erased ? noSuchTask() : error;
    });
    const roles = rolesOn(foldTask(events).signoff, person);
    if (roles.length === 0) throw noSuchTask();
    if (!holdsAny(roles, allowed)) {
      throw new Refusal('forbidden', 'The task is neither yours nor shared with you.');
    }
  }
}
