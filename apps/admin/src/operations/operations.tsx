import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { t } from '../common/language';
import { Page } from '../common/page';
import { Activity } from './activity';
import { ModelPanel } from './model-panel';
import classes from './operations.module.css';
import { Projections } from './projections';
import { Register } from './register';
import { Verifications } from './verifications';

export default function Operations(): ReactNode {
  return (
    <Page title={t('Operations', '运维')}>
      <Stack gap="md">
        <div className={classes.columns}>
          <Projections />
          <Stack gap="md">
            <Verifications />
            <ModelPanel />
            <Register />
          </Stack>
        </div>
        <Activity />
      </Stack>
    </Page>
  );
}
