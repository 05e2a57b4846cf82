import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ApiError, type NewTask, type Task, type Verdict } from '#sdk';
import { eventually } from './eventually.js';
import { harbourTask } from './sources.js';
import type { Role } from './stand-in/answers.js';
import type { Rule } from './stand-in/rules.js';
import type { Received } from './stand-in/server.js';
import { logged } from './task-history.js';
import type { Server, World } from './world.js';

interface Scene {
  readonly world: World;
  readonly server: Server;
}

/** Creates a task, and waits until the model is sitting on one of its calls in this role. */
export async function heldAt(
  { world, server }: Scene,
  role: Role,
  { rules = [], request = harbourTask() }: { rules?: Rule[]; request?: NewTask } = {},
): Promise<{ id: string; call: Received }> {
  const earlier = world.model.received.length;
  world.model.script(...rules, { role, hold: true });
  const { id } = await server.client.createTask(request);
  const call = await eventually(`a ${role} call`, () =>
    world.model.received.slice(earlier).find((one) => one.role === role && one.state === 'open'),
  );
  return { id, call };
}

/** Approves a new task, whose delivery then blocks on opening a FIFO as its scratch file. */
export async function heldInDelivery({ world, server }: Scene, request?: NewTask): Promise<Task> {
  const task = await server.run(request);
  execFileSync('mkfifo', [publishedPath(world, `.${task.id}.md.1.tmp`)]);
  await server.client.approve(task.id, approvalOf(task));
  await logged(server, task.id, 'delivery/intent');
  return task;
}

export function approvalOf({ approval, status }: Task): Verdict {
  if (!approval) throw new Error(`No gate is open: the task is ${status}`);
  return { approvalId: approval.id, action: 'approve' };
}

/** Makes the folder, so that a test can put something in a delivery's way. */
export function publishedPath({ store }: World, name: string): string {
  const folder = join(store.dataDir, 'published');
  mkdirSync(folder, { recursive: true });
  return join(folder, name);
}

/** The contents of a task's files in the published folder, scratch files included. */
export function filesOf(world: World, id: string): string[] {
  const names = readdirSync(publishedPath(world, '')).filter((name) => name.includes(id));
  return names.map((name) => {
    const path = publishedPath(world, name);
    // Reading a FIFO that was left behind would hang the whole test process.
    return statSync(path).isFIFO() ? 'A FIFO' : readFileSync(path, 'utf8');
  });
}

export const bodiesSince = ({ model }: World, count: number): string[] =>
  model.received.slice(count).map(({ bytes }) => String(bytes));

/** `accepted`, or the status that the request was refused with. */
export function outcomeOf(request: Promise<unknown>): Promise<'accepted' | number> {
  return request.then(
    () => 'accepted',
    (error: unknown) => (error instanceof ApiError ? error.status : Promise.reject(error)),
  );
}
