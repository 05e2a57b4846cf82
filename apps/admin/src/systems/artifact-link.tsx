import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTask } from '../task/use-task';
import { artifactPath, useDesign } from './use-design';

/** Plain text while the artifact does not exist. By default it reads as its key. */
export function ArtifactLink({ to, children }: { to: string; children?: ReactNode }): ReactNode {
  const [{ task }, { artifacts }] = [useTask(), useDesign()];
  const words = children ?? <code>{to}</code>;
  if (!artifacts.some(({ key }) => key === to)) return words;
  return (
    <Anchor component={Link} href={artifactPath(task.id, to)} inherit>
      {words}
    </Anchor>
  );
}
