import type { ReactNode } from 'react';
import type { BlueprintSystem } from '#sdk';
import { counted } from '../common/format';
import { t } from '../common/language';
import { versionName } from '../common/terms';
import classes from './systems.module.css';

export function sizeOf({ modules, roles, actions, version }: BlueprintSystem): string {
  const entities = modules.reduce((sum, one) => sum + one.entities.length, 0);
  return [
    ...(version === null ? [] : [versionName(version)]),
    t(`${entities} ${entities === 1 ? 'entity' : 'entities'}`, `${entities} 个实体`),
    counted(actions, 'action', '项操作'),
    counted(roles.length, 'role', '个角色'),
  ].join(' · ');
}

interface Props {
  readonly system: BlueprintSystem;
  readonly entity: (named: { id: string; label: string }) => ReactNode;
}

export function Modules({ system, entity }: Props): ReactNode {
  return (
    <dl className={classes.modules}>
      {/* By place, since ids may repeat until the skeleton has been repaired. */}
      {system.modules.map(({ label, entities }, at) => (
        <div key={at}>
          <dt>{label}</dt>
          {entities.map((one, index) => (
            <dd key={index}>{entity(one)}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
