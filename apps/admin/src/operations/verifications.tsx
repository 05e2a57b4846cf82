import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { VerificationRecord } from '#sdk';
import { useActorName } from '../common/actor';
import { Ago } from '../common/ago';
import { client } from '../common/client';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { Panel } from '../common/page';
import { useAction } from '../common/queries';
import { Loaded } from '../common/states';
import classes from './operations.module.css';
import { verdictOf } from './verdict';

const KEY = ['verifications'];

export function Verifications(): ReactNode {
  const query = useQuery({
    queryKey: KEY,
    queryFn: async () => (await client.audit.listVerifications({ limit: 4 })).items,
    refetchInterval: 5000,
  });
  const verify = useAction(() => client.audit.verifyLog(), { refresh: KEY });
  const button = (
    <Button
      variant="default"
      size="compact-xs"
      loading={verify.isPending}
      onClick={() => verify.mutate()}
    >
      {t('Verify now', '立即校验')}
    </Button>
  );
  return (
    <Panel title={t('Log verification', '日志校验')} actions={button}>
      <Loaded query={query} rows={2}>
        {([latest, ...earlier]) => (
          <Stack gap={6} aria-live="polite">
            {latest ? (
              <Latest record={latest} />
            ) : (
              <Text c="dimmed">{t('The log has not been verified yet.', '日志尚未校验过。')}</Text>
            )}
            {earlier.map((record) => (
              <div
                key={record.number}
                className={classes.earlier}
                data-tone={verdictOf(record).tone}
              >
                <span>{verdictOf(record).title}</span>
                <Byline record={record} />
              </div>
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}

function Latest({ record }: { record: VerificationRecord }): ReactNode {
  const { tone, title, detail } = verdictOf(record);
  return (
    <Notice tone={tone} title={title}>
      <div>{detail}</div>
      <Byline record={record} />
    </Notice>
  );
}

function Byline({ record: { by, startedAt } }: { record: VerificationRecord }): ReactNode {
  return (
    <span className={classes.quiet}>
      {useActorName()(by)} · <Ago time={startedAt} />
    </span>
  );
}
