import { Button, Group, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { language, t } from '../common/language';
import { Panel } from '../common/page';
import { useAction } from '../common/queries';
import { daysAgo, timeZone } from './days';
import { saveFile } from '../common/save-file';

export function Register(): ReactNode {
  const [from, setFrom] = useState(() => daysAgo(29));
  const [to, setTo] = useState(() => daysAgo(0));
  const download = useAction(async () =>
    saveFile(await client.audit.getRegister({ from, to, timeZone, language })),
  );
  const button = (
    <Button type="submit" variant="default" size="compact-xs" loading={download.isPending}>
      {t('Download', '下载')}
    </Button>
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        download.mutate();
      }}
    >
      <Panel title={t('Register of publications', '发布台账')} actions={button}>
        <Text c="dimmed" size="xs" mb={6}>
          {t(
            'A signed list of what was published, with each dossier.',
            '已发布内容的签名清单，附各任务的审计档案。',
          )}
        </Text>
        <Group grow gap="xs">
          <TextInput
            type="date"
            size="xs"
            required
            aria-label={t('First day', '起始日期')}
            max={to}
            value={from}
            onChange={(event) => setFrom(event.currentTarget.value)}
          />
          <TextInput
            type="date"
            size="xs"
            required
            aria-label={t('Last day', '结束日期')}
            min={from}
            value={to}
            onChange={(event) => setTo(event.currentTarget.value)}
          />
        </Group>
      </Panel>
    </form>
  );
}
