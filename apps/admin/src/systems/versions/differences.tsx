import { Fragment, type ReactNode } from 'react';
import type { BlueprintDifference } from '#sdk';
import patch from '../../common/patch.module.css';
import classes from '../systems.module.css';

const inWords = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 1).replace(/\n */g, ' ');

interface Props {
  readonly differences: readonly BlueprintDifference[];
}

export function Differences({ differences }: Props): ReactNode {
  return (
    <div className={`${patch.patch} ${classes.differences}`}>
      {differences.map(({ path, change, before, after }) => (
        <Fragment key={path}>
          {change !== 'added' && (
            <del>
              <code>{path}</code> {inWords(before)}
            </del>
          )}
          {change !== 'removed' && (
            <ins>
              <code>{path}</code> {inWords(after)}
            </ins>
          )}
        </Fragment>
      ))}
    </div>
  );
}
