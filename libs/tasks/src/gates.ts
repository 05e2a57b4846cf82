import { Refusal } from '#errors';
import { isHeldByBatch, SHORT_OF_TOKENS } from './allotment.js';
import { areLatest, StaleInput } from './artifacts.js';
import { statusEvent, type Action, type Gate, type TaskEvent } from './events.js';
import { BUDGET, isDeliveryGate, PUBLISH } from './gate-kinds.js';
import type { Decision, Task } from './task.js';

export function openGate(task: Task, gate: Gate): TaskEvent[] {
  if (task.gate) throw new Error('The task already has an open gate');
  if (!areLatest(task, gate.covers)) throw new StaleInput('What the gate covers has changed');
  if (gate.kind === BUDGET && isHeldByBatch(task)) {
    return [
      { type: 'task/allotment_reached', data: {} },
      { type: 'human/approval_requested', data: { ...gate, ...SHORT_OF_TOKENS } },
      statusEvent('awaiting_approval'),
    ];
  }
  return [{ type: 'human/approval_requested', data: gate }, statusEvent('awaiting_approval')];
}

export type Resolution = {
  readonly approvalId: string;
  readonly action: Action;
  readonly comment?: string | undefined;
  readonly tokenBudget?: number | undefined;
  /** Where a person found the text, or put it by hand. */
  readonly location?: string | undefined;
};

export function gateAt(task: Task, approvalId: string): Gate {
  const { gate } = task;
  if (gate?.approvalId === approvalId && areLatest(task, gate.covers)) return gate;
  throw new Refusal('conflict', `That approval is not open. The task is ${task.status}.`);
}

export function resolveGate(task: Task, { location, ...resolution }: Resolution): TaskEvent[] {
  const gate = gateAt(task, resolution.approvalId);
  if (resolution.action === 'approve' && gate.blocker) throw new Refusal('conflict', gate.blocker);
  if (isDeliveryGate(gate.kind) && resolution.action === 'request_changes') {
    throw new Refusal('invalid', 'action: approve to publish, or reject to give the channel up');
  }
  if (location !== undefined && (!isDeliveryGate(gate.kind) || resolution.action !== 'approve')) {
    throw new Refusal('invalid', "location: only goes with approving a delivery's gate");
  }
  return [
    {
      type: 'human/approval_resolved',
      data: { ...resolution, tokenBudget: raisedBudget(task, gate, resolution) },
    },
    statusEvent(statusAfter(gate, resolution.action)),
  ];
}

function raisedBudget(
  task: Task,
  { kind }: Gate,
  { action, tokenBudget }: Resolution,
): number | undefined {
  if (kind === BUDGET && action === 'request_changes') {
    throw new Refusal('invalid', 'action: approve to raise the budget, or reject to stop the task');
  }
  if (kind !== BUDGET || action !== 'approve') {
    if (tokenBudget === undefined) return undefined;
    throw new Refusal('invalid', 'tokenBudget: only goes with approving the budget gate');
  }
  const present = task.tokenBudget ?? 0;
  if (tokenBudget !== undefined && tokenBudget <= present) {
    throw new Refusal('invalid', `tokenBudget: must be more than the present ${present}`);
  }
  return tokenBudget ?? present * 2;
}

function statusAfter({ kind }: Gate, action: Action): string {
  // The other channels decide how the task ends.
  if (isDeliveryGate(kind)) return 'delivering';
  if (action === 'reject') return 'blocked';
  return action === 'approve' && kind === PUBLISH ? 'delivering' : 'pending';
}

/** The latest decision at a kind of gate, if it approved and nothing it covers has changed since. */
export function standingApproval(task: Task, kind: string): Decision | undefined {
  if (task.status === 'cancelled') return undefined;
  const decision = task.decisions.findLast((candidate) => candidate.kind === kind);
  // An added source changes no revision that was covered, and still has to void the approval.
  if (kind === PUBLISH && decision?.edits !== task.edits) return undefined;
  return decision?.action === 'approve' && areLatest(task, decision.covers) ? decision : undefined;
}
