import { BUDGET, hasEnded, isAtRest, isRunnable, statusEvent, taskDecider } from '#tasks';
import type { Task, TaskEvent } from '#tasks';
import type { Release } from '../batch.js';

/** It waits at the budget gate for its batch, and not for a person. */
export const isStalled = ({ gate, allotment }: Task): boolean =>
  gate?.kind === BUDGET && gate.blocker !== undefined && allotment !== null;

export const needsStart = (task: Task): boolean => task.pin === null && !hasEnded(task.status);

/** Whether it has yet to hear of the release. A feeder that wakes late finds a later `at`. */
export const isOwed = (task: Task, { at }: Release): boolean =>
  !hasEnded(task.status) && at > (task.allotment?.at ?? 0);

/** Tells a task of its release, and sets it going again if it had stopped. Starting it is apart. */
export function onRelease(task: Task, batchId: string, release: Release): TaskEvent[] {
  if (!isOwed(task, release)) return [];
  // One that a person started ahead of its turn stays theirs.
  const isTurn = release.isTurn && (task.pin === null || task.status === 'failed');
  const allotted: TaskEvent = { type: 'task/allotted', data: { batchId, ...release, isTurn } };
  if (isTurn && task.status === 'failed') {
    return [allotted, ...taskDecider.decide({ type: 'RetryTask', data: { pin: null } }, task)];
  }
  const isEnough = (release.tokens ?? Infinity) > (task.allotment?.reached ?? 0);
  if (!task.gate || !isStalled(task) || !isEnough) return [allotted];
  const data = { approvalId: task.gate.approvalId, action: 'approve' } as const;
  return [allotted, { type: 'human/approval_resolved', data }, statusEvent('pending')];
}

/** Takes back what a task has not spent. Null if it is running, and may yet spend it. */
export function onReclaim(
  task: Task,
  spent: number,
  batchId: string,
  at: number,
): TaskEvent[] | null {
  if (hasEnded(task.status)) return [];
  if (isRunnable(task) || at < (task.allotment?.at ?? 0)) return null;
  return [{ type: 'task/allotted', data: { batchId, at, tokens: spent, isTurn: false } }];
}

export const hasRested = (task: Task): boolean => task.pin === null || isAtRest(task.status);
