import { Ban, CircleAlert, CircleCheck, CircleDashed, CircleDot, CircleX } from 'lucide-react';
import { Clock, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TaskSummary } from '#sdk';
import classes from './inline.module.css';
import { outcomeName, statusName, waitName } from './terms';

const DIMMED = 'var(--mantine-color-dimmed)';

const LOOKS: Readonly<Record<string, readonly [LucideIcon, string]>> = {
  pending: [CircleDashed, DIMMED],
  awaiting_approval: [CircleDot, 'var(--warn)'],
  scheduled: [Clock, 'var(--accent)'],
  done: [CircleCheck, 'var(--good)'],
  blocked: [CircleX, 'var(--bad)'],
  failed: [CircleAlert, 'var(--bad)'],
  cancelled: [Ban, DIMMED],
};

export function StatusIcon({ status, size = 15 }: { status: string; size?: number }): ReactNode {
  const [Icon, color] = LOOKS[status] ?? [LoaderCircle, 'var(--accent)'];
  const className = Icon === LoaderCircle ? classes.spinning : undefined;
  return <Icon size={size} color={color} className={className} aria-hidden />;
}

export function Status({ status, label }: { status: string; label?: string }): ReactNode {
  return (
    <span className={classes.inline}>
      <StatusIcon status={status} />
      <span className={classes.label}>{label ?? statusName(status)}</span>
    </span>
  );
}

/** At a gate it says what is asked for, and at the end what came of it. */
export function TaskStatus({
  task: { status, approval, signoff, published },
}: {
  task: Pick<TaskSummary, 'status' | 'approval' | 'signoff' | 'published'>;
}): ReactNode {
  if (approval) return <Status status={status} label={waitName(approval.kind, signoff)} />;
  return <Status status={status} label={status === 'done' ? outcomeName(published) : undefined} />;
}
