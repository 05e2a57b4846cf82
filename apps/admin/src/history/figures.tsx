import type { ReactNode } from 'react';
import classes from './history.module.css';

/** Labelled values side by side. One that is false or null is left out. */
export function Figures({
  items,
}: {
  items: readonly (readonly [string, ReactNode])[];
}): ReactNode {
  return (
    <dl className={classes.figures}>
      {items
        .filter(([, value]) => value !== false && value !== null)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
