import type { Principal } from '#access';
import { ALONE, foldTask, latest, openGate, publication, PUBLISH, required } from '#tasks';
import { saveArtifact, taskDecider } from '#tasks';
import type { Action, Dependency, Gate, Slot, Task, TaskCommand, TaskEvent } from '#tasks';

/** Decides what to append to a task, as a command or a runner does. */
export type Move = (task: Task) => TaskEvent | TaskEvent[];

export function history(...moves: Move[]): TaskEvent[] {
  return moves.reduce<TaskEvent[]>((events, move) => events.concat(move(foldTask(events))), []);
}

export const taskAfter = (...moves: Move[]): Task => foldTask(history(...moves));

export const command =
  (given: TaskCommand): Move =>
  (task) =>
    taskDecider.decide(given, task);

export const creation = (pin: string | null): TaskCommand & { type: 'CreateTask' } => ({
  type: 'CreateTask',
  data: {
    brief: 'The harbour',
    target: 'article',
    options: {},
    inputs: [],
    author: 'mei',
    pin,
    rule: ALONE,
  },
});
export const cancellation: TaskCommand = { type: 'CancelTask', data: {} };

export const admin: Principal = { actor: 'admin', roles: ['admin'] };
export const started = command(creation('pin-1'));
export const cancelled = command(cancellation);
export const answered = (action: Action, approvalId = 'g1'): Move =>
  command({ type: 'Approve', data: { approvalId, action, by: admin } });

export const saved =
  (slot: Slot<unknown>, content: unknown, from: Dependency[] = []): Move =>
  (task) =>
    saveArtifact(task, {
      slot,
      content,
      author: 'mei',
      from,
      replaces: latest(task, slot)?.revision ?? 0,
    });

export const rendered = saved(publication, {
  renditions: [
    { channel: 'file', parts: ['# Harbour', '\n'] },
    { channel: 'blog', parts: ['Harbour'] },
  ],
});

export function gateOver(task: Task, kind = PUBLISH, approvalId = 'g1'): Gate {
  const { key, revision, hash } = required(task, publication);
  return {
    approvalId,
    kind,
    title: 'Harbour',
    extractive: false,
    covers: [{ key, revision, hash }],
  };
}

export const asked =
  (kind = PUBLISH, approvalId = 'g1'): Move =>
  (task) =>
    openGate(task, gateOver(task, kind, approvalId));

export const atGate: Move[] = [started, rendered, asked()];
export const approved: Move[] = [...atGate, answered('approve')];

type Delivery = { approvalId: string; channel: string };
const toFile: Delivery = { approvalId: 'g1', channel: 'file' };

export const intended = (): TaskEvent => ({ type: 'delivery/intent', data: toFile });
export const received = (data: Delivery = toFile): TaskEvent => ({
  type: 'delivery/receipt',
  data: { ...data, location: 'somewhere' },
});
export const bounced = (data: Delivery = toFile): TaskEvent => ({
  type: 'delivery/failed',
  data: { ...data, message: 'The disk is full' },
});
