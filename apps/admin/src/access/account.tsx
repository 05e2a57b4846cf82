import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Page, Panel } from '../common/page';
import { keys, queryClient, useAction } from '../common/queries';
import { useMe } from '../common/session';
import { Password } from './password';
import { ProviderFailure, useProvider, useTripToProvider } from './provider';
import { rolesInWords } from './roles';
import { Tokens } from './tokens';

export default function Account(): ReactNode {
  const { username, roles } = useMe();
  const provider = useProvider();
  return (
    <Page
      title={t('Account and tokens', '账户与令牌')}
      lead={`${username} · ${rolesInWords(roles)}`}
      narrow
    >
      <Stack gap="sm">
        <Profile />
        <Password />
        {provider && <Connection provider={provider} />}
        <Tokens />
      </Stack>
    </Page>
  );
}

function Profile(): ReactNode {
  const me = useMe();
  const [name, setName] = useState(me.name);
  const save = useAction(() => client.access.renameMe(name), {
    refresh: keys.me,
    done: () => void queryClient.invalidateQueries({ queryKey: keys.people }),
  });
  return (
    <Panel title={t('Profile', '个人资料')}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Group align="flex-end" gap="xs" wrap="nowrap">
          <TextInput
            flex="0 1 340px"
            label={t('Name', '姓名')}
            value={name}
            onChange={(event) => setName(event.currentTarget.value)}
            autoComplete="name"
            maxLength={100}
          />
          <Button
            type="submit"
            variant="default"
            flex="none"
            disabled={['', me.name].includes(name.trim())}
            loading={save.isPending}
          >
            {t('Save', '保存')}
          </Button>
        </Group>
      </form>
    </Panel>
  );
}

function Connection({ provider }: { provider: string }): ReactNode {
  const { connected } = useMe();
  const trip = useTripToProvider(true);
  const connect = !connected && (
    <Button
      size="compact-xs"
      variant="default"
      loading={trip.isPending}
      onClick={() => trip.mutate()}
    >
      {t('Connect', '关联')}
    </Button>
  );
  return (
    <Panel title={t('Single sign-on', '单点登录')} actions={connect}>
      <Stack gap="xs">
        <Text c="dimmed">
          {connected
            ? t(`You can sign in with ${provider}.`, `你可以通过 ${provider} 登录。`)
            : t(
                `Connect your account at ${provider} to sign in with it.`,
                `关联你的 ${provider} 账号后，即可通过它登录。`,
              )}
        </Text>
        <ProviderFailure />
      </Stack>
    </Panel>
  );
}
