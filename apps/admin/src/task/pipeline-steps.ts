import type { Task } from '#sdk';

export type StepState =
  'done' | 'running' | 'waiting' | 'scheduled' | 'failed' | 'stopped' | 'ahead';

export interface Step {
  readonly id: string;
  readonly state: StepState;
  readonly calls: number;
}

type Position = Pick<Task, 'status' | 'stage' | 'usage' | 'approval' | 'error' | 'article'>;

/** Stages that no target lists, and the step of the diagram that each belongs to. */
const PART_OF: Readonly<Record<string, string>> = {
  rewrite: 'write',
  supervisor: 'research',
  lookup: 'research',
  cite: 'research',
};

const GATE_STEPS: Readonly<Record<string, string>> = {
  outline: 'outline',
  review_escalation: 'review',
  publish: 'approval',
  delivery_unknown: 'delivery',
  manual_delivery: 'delivery',
};

const STATES: Readonly<Record<string, StepState>> = {
  done: 'done',
  awaiting_approval: 'waiting',
  scheduled: 'scheduled',
  failed: 'failed',
  blocked: 'stopped',
  cancelled: 'stopped',
};

/** One for each kind of role. The program reviews a draft even where no role does. */
export function stagesOf(roles: readonly Pick<Task['roles'][number], 'kind'>[]): string[] {
  const kinds: string[] = [...new Set(roles.map(({ kind }) => kind))];
  if (kinds.includes('review')) return kinds;
  const drafted = kinds.findLastIndex((kind) => kind === 'write' || kind === 'transform');
  return kinds.toSpliced(drafted + 1, 0, 'review');
}

/** A target's stages, then a person's approval and the delivery, each with where the task stands. */
export function stepsOf(stages: readonly string[], task: Position, wasAtGate: boolean): Step[] {
  const { status, stage, usage, approval, error } = task;
  const ids = [...stages, 'approval', 'delivery'];
  const callsAt = (id: string): number =>
    Object.entries(usage.byStage)
      .filter(([name]) => (PART_OF[name] ?? name) === id)
      .reduce((sum, [, { calls }]) => sum + calls, 0);

  const stopsAtApproval = wasAtGate && STATES[status] === 'stopped';
  const named =
    ['done', 'delivering', 'scheduled'].includes(status) || error?.code === 'delivery_failed'
      ? 'delivery'
      : (GATE_STEPS[approval?.kind ?? ''] ??
        error?.stage ??
        stage ??
        (stopsAtApproval && 'approval'));
  // Once there is a draft, tools are called for the roles that work on it.
  const isForDraft = named === 'lookup' && task.article;
  const index = isForDraft
    ? ids.indexOf('write') + 1
    : named
      ? ids.indexOf(PART_OF[named] ?? named)
      : -1;
  // Between two stages, and at the budget gate, no stage is named.
  const here = index === -1 ? ids.findLastIndex((id) => callsAt(id) > 0) : index;
  const state = STATES[status] ?? 'running';
  const hasBegun = here !== -1 || status !== 'pending';
  return ids.map((id, at) => ({
    id,
    calls: callsAt(id),
    state: at < here ? 'done' : at === Math.max(here, 0) && hasBegun ? state : 'ahead',
  }));
}
