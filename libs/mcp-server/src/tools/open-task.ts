import { z } from 'zod';
import { Confidentiality } from '#engine';
import { Refusal } from '#errors';
import { TaskGuard, TaskListItem, TaskStreams, type TaskSummary } from '#task-api';
import { foldTask, isAtRest } from '#tasks';
import type { Call } from '../tool.js';

export const TaskId = z.string().max(100).describe('As create_task or list_tasks gave it.');

/** It leaves out the reason, which may name a base. */
export const confidential = (what: string): Refusal =>
  new Refusal('forbidden', `${what} is confidential, so it is not available over MCP.`);

export async function isConfidential(taskId: string, { get }: Call): Promise<boolean> {
  const task = foldTask(await get(TaskStreams).read(taskId));
  return (await get(Confidentiality).reasonFor(task)) !== null;
}

/** Refuses a task that REST would keep from the caller, and a confidential one. */
export async function admit(taskId: string, call: Call): Promise<void> {
  await call.get(TaskGuard).admit(taskId, call.caller, call.allowed);
  if (await isConfidential(taskId, call)) throw confidential('The task');
}

/** Checks afterwards too, since a base may be marked while `read` is under way. */
export async function fromTask<T>(taskId: string, call: Call, read: () => Promise<T>): Promise<T> {
  await admit(taskId, call);
  const found = await read();
  await admit(taskId, call);
  return found;
}

const { shape } = TaskListItem;

export const TaskState = z.object({
  taskId: z.string(),
  status: z
    .string()
    .describe(
      'The stage under way, or pending, awaiting_approval, scheduled, delivering, done (published), ' +
        'blocked (rejected), failed or cancelled.',
    ),
  atRest: z.boolean().describe('It has ended, has failed, or waits for a person.'),
  waitsAt: z
    .string()
    .nullable()
    .describe('The gate at which a person has to decide, such as outline or publish.'),
  version: shape.version,
  target: shape.target,
  title: shape.title,
  error: z.string().nullable().describe('Why it failed. A person can retry it.'),
  extractive: shape.extractive,
  withdrawnSources: z
    .array(z.object({ title: z.string(), reason: z.string() }))
    .describe('Sources that its published text cites, and that have since proved wrong.'),
  updatedAt: shape.updatedAt,
});

export function stateOf(task: TaskSummary): z.infer<typeof TaskState> {
  return {
    ...task,
    taskId: task.id,
    atRest: isAtRest(task.status),
    waitsAt: task.approval?.kind ?? null,
    error: task.error?.message ?? null,
    withdrawnSources: task.flags?.withdrawn ?? [],
  };
}
