import { Group, NativeSelect, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { CreatedApiToken } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { useAction } from '../common/queries';
import { holds, useMe } from '../common/session';
import { ROLES, RolesInput } from './roles';

export const TOKENS = ['tokens'];

const LIVES = [
  ...['7', '30', '90', '365'].map((value) => ({
    value,
    label: t(`In ${value} days`, `${value} 天后`),
  })),
  { value: '', label: t('Never', '永不') },
];

interface Props {
  readonly onMade: (token: CreatedApiToken) => void;
  readonly onClose: () => void;
}

export function NewTokenDialog({ onMade, onClose }: Props): ReactNode {
  const me = useMe();
  const [name, setName] = useState('');
  const [days, setDays] = useState('90');
  const [roles, setRoles] = useState(me.roles);
  const create = useAction(
    () => {
      const expiresAt = days ? new Date(Date.now() + Number(days) * 86_400_000).toJSON() : null;
      return client.access.createToken({ name, roles, expiresAt });
    },
    {
      refresh: TOKENS,
      quiet: true,
      done(token) {
        onMade(token);
        onClose();
      },
    },
  );
  return (
    <Dialog
      title={t('New API token', '新建 API 令牌')}
      verb={t('Create', '创建')}
      disabled={name.trim() === '' || roles.length === 0}
      action={create}
      onSubmit={() => create.mutate()}
      onClose={onClose}
    >
      <Group gap="sm">
        <TextInput
          flex="1 1 240px"
          label={t('What it is for', '用途')}
          value={name}
          onChange={(event) => setName(event.currentTarget.value)}
          maxLength={100}
          data-autofocus
        />
        <NativeSelect
          w={140}
          label={t('Expires', '到期')}
          data={LIVES}
          value={days}
          onChange={(event) => setDays(event.currentTarget.value)}
        />
      </Group>
      <RolesInput
        value={roles}
        onChange={setRoles}
        offered={ROLES.filter((role) => holds(me.roles, role))}
      />
    </Dialog>
  );
}
