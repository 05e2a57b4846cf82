import type { ReactNode } from 'react';
import { t } from '../common/language';
import classes from './task.module.css';

/** What a person can decide, kept in reach at the foot of the screen. */
export function ActionBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <section className={classes.bar} aria-label={t('Decision', '处理')}>
      {children}
    </section>
  );
}
