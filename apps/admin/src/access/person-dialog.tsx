import { SimpleGrid, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Account, Role } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { keys, queryClient, useAction } from '../common/queries';
import { useMe } from '../common/session';
import { useProvider } from './provider';
import { RolesInput } from './roles';
import { isBuiltIn } from './users';

interface Props {
  /** Without one, it adds a person. */
  readonly user?: Account;
  readonly onSaved?: (user: Account) => void;
  readonly onClose: () => void;
}

export function PersonDialog({ user, onSaved, onClose }: Props): ReactNode {
  const [me, provider] = [useMe(), useProvider()];
  const [username, setUsername] = useState(user?.username ?? '');
  const [name, setName] = useState(user?.name ?? '');
  const [email, setEmail] = useState(user?.email ?? '');
  const [roles, setRoles] = useState<Role[]>(user?.roles ?? ['author']);
  const profile = { name: name.trim() || username, roles };
  const save = useAction(
    () =>
      user
        ? client.access.changeUser(username, { ...profile, email: email || null })
        : client.access.addUser({ username, ...profile, email: email || undefined }),
    {
      refresh: keys.people,
      quiet: true,
      done(saved) {
        if (saved.actor === me.actor) void queryClient.invalidateQueries({ queryKey: keys.me });
        onSaved?.(saved);
        onClose();
      },
    },
  );
  return (
    <Dialog
      title={user ? t(`Edit ${user.name}`, `编辑 ${user.name}`) : t('Add a person', '添加成员')}
      verb={user ? t('Save', '保存') : t('Add', '添加')}
      disabled={username === '' || roles.length === 0}
      action={save}
      onSubmit={() => save.mutate()}
      onClose={onClose}
    >
      <SimpleGrid cols={{ base: 1, xs: user ? 1 : 2 }} spacing="sm">
        {!user && (
          <TextInput
            label={t('Username', '用户名')}
            description={t('Cannot be changed later', '创建后不可更改')}
            title={t('Letters, digits, ".", "_" and "-"', '字母、数字、“.”、“_”和“-”')}
            pattern="[a-z0-9][a-z0-9._\-]*"
            value={username}
            onChange={(event) => setUsername(event.currentTarget.value.trim().toLowerCase())}
            maxLength={64}
            autoComplete="off"
            spellCheck={false}
            data-autofocus
          />
        )}
        <TextInput
          label={t('Name', '姓名')}
          description={t('What others see', '其他人看到的名字')}
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
          maxLength={100}
          autoComplete="off"
          data-autofocus
        />
      </SimpleGrid>
      {(provider ?? user?.email) && (
        <TextInput
          type="email"
          label={t('Email address', '邮箱地址')}
          description={t(
            'Optional. Lets them in through single sign-on, with no link or password.',
            '可选。填写后可直接通过单点登录进入，无需链接或密码。',
          )}
          value={email}
          onChange={(event) => setEmail(event.currentTarget.value)}
          autoComplete="off"
        />
      )}
      <RolesInput
        value={roles}
        onChange={setRoles}
        fixed={user && (isBuiltIn(user) || user.actor === me.actor) && 'admin'}
      />
    </Dialog>
  );
}
