import { Button, Group, PasswordInput, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { client, hasStatus } from '../common/client';
import { t } from '../common/language';
import { Notice, Refused } from '../common/notice';
import { Panel } from '../common/page';
import { keys, useAction } from '../common/queries';
import { useMe } from '../common/session';

const BLANK = { current: '', password: '', again: '' };

export function Password(): ReactNode {
  const { username, hasPassword, passwordChange } = useMe();
  const [typed, setTyped] = useState(BLANK);
  const [isChecked, setChecked] = useState(false);
  const { current, password, again } = typed;
  const save = useAction(
    () => client.access.setPassword({ current: current || undefined, password }),
    { refresh: keys.me, quiet: true, done: () => setTyped(BLANK) },
  );
  const isWrong = passwordChange === 'needs_current' && hasStatus(save.error, 403);
  const field = (name: keyof typeof BLANK): object => ({
    value: typed[name],
    onChange({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) {
      setTyped({ ...typed, [name]: value });
      setChecked(false);
      save.reset();
    },
    autoComplete: name === 'current' ? 'current-password' : 'new-password',
    required: true,
    withAsterisk: false,
    maw: 340,
  });

  const form = (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setChecked(true);
        if (password === again && !save.isPending) save.mutate();
      }}
    >
      {/* Tells a password manager whose it is. */}
      <input hidden readOnly autoComplete="username" value={username} />
      <Stack gap="sm">
        {passwordChange === 'free' && (
          <Notice tone="accent">
            {hasPassword
              ? t(
                  'You came by a link, so you can choose a new password without the old one.',
                  '你通过链接登录，无需旧密码即可设置新密码。',
                )
              : t(
                  `Your link is used up. Choose a password to sign in as ${username} from now on.`,
                  `登录链接已失效。请设置密码，以后用 ${username} 登录。`,
                )}
          </Notice>
        )}
        {passwordChange === 'needs_current' && (
          <PasswordInput
            label={t('Current password', '当前密码')}
            error={isWrong && t('That is not your password.', '密码不正确。')}
            {...field('current')}
          />
        )}
        <PasswordInput
          label={t('New password', '新密码')}
          description={t('At least 10 characters', '至少 10 个字符')}
          minLength={10}
          {...field('password')}
        />
        <PasswordInput
          label={t('Repeat it', '再次输入')}
          error={isChecked && password !== again && t('The two differ.', '两次输入不一致。')}
          {...field('again')}
        />
        <Refused error={isWrong ? null : save.error} />
        {save.isSuccess && (
          <Notice tone="good" announced>
            {t('Saved. You are signed out everywhere else.', '已保存，其他设备上的登录均已退出。')}
          </Notice>
        )}
        <Group>
          <Button type="submit" size="xs" loading={save.isPending}>
            {hasPassword ? t('Change password', '修改密码') : t('Set password', '设置密码')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
  return (
    <Panel title={t('Password', '密码')}>
      {passwordChange === 'unavailable' ? (
        <Text c="dimmed">
          {t(
            'You sign in without one. To set one, ask an administrator for a sign-in link.',
            '你目前不使用密码登录。如需设置，请向管理员索取登录链接。',
          )}
        </Text>
      ) : (
        form
      )}
    </Panel>
  );
}
