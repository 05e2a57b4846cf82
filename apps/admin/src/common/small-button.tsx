import { Button } from '@mantine/core';
import type { ReactNode } from 'react';

export const smallButton = (label: string, onClick: () => void): ReactNode => (
  <Button size="compact-xs" variant="default" onClick={onClick}>
    {label}
  </Button>
);
