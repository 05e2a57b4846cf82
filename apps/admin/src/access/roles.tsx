import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Role } from '#sdk';
import { t } from '../common/language';
import { roleName } from '../common/terms';

const MEANINGS: Readonly<Record<Role, string>> = {
  author: t(
    'Starts tasks, and works on their own and shared ones',
    '创建任务，处理自己的和共享的任务',
  ),
  approver: t('Reviews and approves what is submitted', '审阅并批准已提交的稿件'),
  auditor: t('Reads everything, prompts included', '只读查看全部内容，包括提示词'),
  admin: t('Does everything, and manages people', '拥有全部权限，并管理成员'),
};

export const ROLES = Object.keys(MEANINGS) as Role[];

export const rolesInWords = (roles: readonly Role[]): string =>
  roles.map((role) => roleName(role)).join(t(', ', '、'));

interface Props {
  readonly value: Role[];
  readonly onChange: (roles: Role[]) => void;
  readonly offered?: readonly Role[];
  /** Cannot be changed. */
  readonly fixed?: Role | false;
}

export function RolesInput({ value, onChange, offered = ROLES, fixed }: Props): ReactNode {
  return (
    <Checkbox.Group
      label={t('Roles', '角色')}
      value={value}
      onChange={(chosen) => onChange(ROLES.filter((role) => chosen.includes(role)))}
      error={value.length === 0 && t('Choose at least one.', '请至少选择一个。')}
    >
      <Stack gap={8} my={6}>
        {offered.map((role) => (
          <Checkbox
            key={role}
            value={role}
            label={roleName(role)}
            description={MEANINGS[role]}
            disabled={role === fixed}
            styles={{ description: { marginTop: 0 } }}
          />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
