import { Anchor, Button, Code, Divider, Group, PasswordInput, Stack } from '@mantine/core';
import { Text, TextInput, Title } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import type { Me } from '#sdk';
import { client, explain, hasStatus } from '../common/client';
import { switchLanguage, t } from '../common/language';
import { Notice } from '../common/notice';
import { usePageTitle } from '../common/page';
import { useAction } from '../common/queries';
import { Loading } from '../common/states';
import classes from './access.module.css';
import { destination, ProviderFailure, useProvider, useTripToProvider } from './provider';

type Proof = { code: string } | { username: string; password: string };

/** A fresh page, so that nothing which the last person read is left in memory. */
function enter({ actor, via }: Me): void {
  // Someone who was sent a link has a password to choose.
  history.replaceState(null, '', via === 'link' && actor !== 'admin' ? '/account' : destination());
  location.reload();
}

function describe(error: Error, proof: Proof): string {
  if (hasStatus(error, 429)) {
    return t(explain(error), '尝试次数过多，请稍后再试，或向管理员索取登录链接。');
  }
  if ('code' in proof && hasStatus(error, 400, 401)) {
    return t(
      'This link has been used or has expired. Ask for a new one.',
      '此链接已使用或已过期，请重新索取。',
    );
  }
  return hasStatus(error, 401)
    ? t('Wrong username or password.', '用户名或密码不正确。')
    : explain(error);
}

export default function SignIn({ me }: { me: Me | null | undefined }): ReactNode {
  usePageTitle(t('Sign in', '登录'));
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const [provider, trip] = [useProvider(), useTripToProvider(false)];
  const signIn = useAction(
    (proof: Proof) =>
      'code' in proof ? client.access.signInByLink(proof.code) : client.access.signIn(proof),
    { quiet: true, done: enter },
  );
  const { mutate, error, variables: proof } = signIn;
  const isBusy = signIn.isPending || signIn.isSuccess;

  useEffect(() => {
    const followLink = (): void => {
      const code = location.pathname === '/sign-in' && location.hash.slice(1);
      if (!code) return;
      history.replaceState(null, '', '/sign-in');
      mutate({ code });
    };
    followLink();
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, [mutate]);

  const form = (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) mutate({ username, password });
      }}
    >
      <Stack gap="sm">
        {!error && <ProviderFailure />}
        {me && (
          <Button component="a" href="/" variant="default">
            {t(`Go on as ${me.name}`, `以 ${me.name} 的身份继续`)}
          </Button>
        )}
        {provider && (
          <Button variant="default" loading={trip.isPending} onClick={() => trip.mutate()}>
            {t(`Sign in with ${provider}`, `通过 ${provider} 登录`)}
          </Button>
        )}
        {(me ?? provider) && <Divider label={t('or', '或')} />}
        <TextInput
          label={t('Username', '用户名')}
          value={username}
          onChange={(event) => setUsername(event.currentTarget.value)}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          required
          withAsterisk={false}
        />
        <PasswordInput
          label={t('Password', '密码')}
          value={password}
          onChange={(event) => setPassword(event.currentTarget.value)}
          autoComplete="current-password"
          required
          withAsterisk={false}
        />
        {error && (
          <Notice tone="bad" announced>
            {describe(error, proof)}
          </Notice>
        )}
        <Button type="submit" loading={isBusy} mt={4}>
          {t('Sign in', '登录')}
        </Button>
        <Text c="dimmed" size="xs" mt="xs">
          {t(
            'No password? An administrator can send you a link. On the server, this makes one:',
            '没有密码？请管理员发给你登录链接，或在服务器上运行：',
          )}{' '}
          <Code style={{ whiteSpace: 'nowrap' }}>imprimatur users link</Code>
        </Text>
      </Stack>
    </form>
  );
  return (
    <main className={classes.gate}>
      <Group justify="space-between" align="flex-start" mb="md">
        <img src="/seal.svg" alt="" width={36} height={36} />
        <Anchor
          component="button"
          c="dimmed"
          lang={t('zh-CN', 'en')}
          onClick={() => switchLanguage(t('zh', 'en'))}
        >
          {t('中文', 'English')}
        </Anchor>
      </Group>
      <Title order={1} mb="lg">
        {t('Sign in to Imprimatur', '登录 Imprimatur')}
      </Title>
      {isBusy && proof && 'code' in proof ? <Loading rows={3} /> : form}
    </main>
  );
}
