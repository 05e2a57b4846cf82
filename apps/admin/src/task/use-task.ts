import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Standing, Task } from '#sdk';
import { client } from '../common/client';
import { keys, useAction, type ActionOptions } from '../common/queries';
import { holds } from '../common/session';

export interface OpenTask {
  readonly task: Task;
  readonly standing: Standing;
  /** It is the person's own, or shared with them. */
  readonly isAuthor: boolean;
  readonly mayEdit: boolean;
}

export const hasEnded = ({ status }: Pick<Task, 'status'>): boolean =>
  ['done', 'blocked', 'cancelled'].includes(status);

export const isDeliveryGate = (kind: string | undefined): boolean =>
  kind === 'delivery_unknown' || kind === 'manual_delivery';

async function read(id: string): Promise<OpenTask> {
  const [task, standing] = await Promise.all([client.getTask(id), client.signoff.getStanding(id)]);
  const isOut =
    task.status === 'delivering' ||
    task.published.length > 0 ||
    isDeliveryGate(task.approval?.kind);
  return {
    task,
    standing,
    isAuthor: holds(standing.roles, 'author'),
    mayEdit: holds(standing.roles, 'author', 'approver') && !hasEnded(task) && !isOut,
  };
}

export function useTaskQuery(id: string): UseQueryResult<OpenTask> {
  return useQuery({ queryKey: keys.task(id), queryFn: () => read(id) });
}

export const TaskContext = createContext<OpenTask | null>(null);

/** For anything on a tab of the task page. */
export const useTask = (): OpenTask => use(TaskContext) as OpenTask;

/** A command on the open task, which is read again before the command counts as done. */
export function useTaskAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  options?: ActionOptions<Result, Input>,
): UseMutationResult<Result, Error, Input> {
  return useAction(act, { refresh: keys.task(useTask().task.id), ...options });
}

/** The tab on which a kind of gate is answered. */
export function pathFor(id: string, gate: string | undefined): string {
  if (isDeliveryGate(gate)) return `/tasks/${id}/publishing`;
  const isAboutText = gate === 'publish' || gate === 'review_escalation';
  return `/tasks/${id}${gate === 'outline' ? '/outline' : isAboutText ? '/review' : ''}`;
}
