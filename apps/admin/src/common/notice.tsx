import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain } from './client';
import classes from './notice.module.css';

export type Tone = 'plain' | 'accent' | 'good' | 'warn' | 'bad';

const ICONS = {
  plain: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface Props {
  readonly tone: Tone;
  readonly title?: ReactNode;
  readonly children?: ReactNode;
  readonly actions?: ReactNode;
  /** For one that appears in answer to something, so that a screen reader says it. */
  readonly announced?: boolean;
}

export function Notice({ tone, title, children, actions, announced }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={classes.notice} data-tone={tone} role={announced ? 'alert' : undefined}>
      <div className={classes.body}>
        <Icon size={16} className={classes.icon} aria-hidden />
        <div className={classes.words}>
          {title && <div className={classes.title}>{title}</div>}
          {children}
        </div>
      </div>
      {actions && <div className={classes.actions}>{actions}</div>}
    </div>
  );
}

/** Why a `quiet` action failed, if it did. */
export function Refused({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Notice tone="bad" announced>
        {explain(error)}
      </Notice>
    )
  );
}
