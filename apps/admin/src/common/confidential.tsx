import { Badge } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from './language';

export function ConfidentialMark(): ReactNode {
  return (
    <Badge variant="default" tt="none" fw={500} leftSection={<Lock size={11} aria-hidden />}>
      {t('Confidential', '保密')}
    </Badge>
  );
}
