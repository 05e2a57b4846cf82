import { Button, Stack, Text } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Account, BodyOf } from '#sdk';
import { client } from '../common/client';
import { Dialog } from '../common/dialog';
import { t } from '../common/language';
import { Facts, Page, Panel } from '../common/page';
import { keys, useAction } from '../common/queries';
import { useMe } from '../common/session';
import { smallButton } from '../common/small-button';
import { PersonDialog } from './person-dialog';
import { useProvider } from './provider';
import { rolesInWords } from './roles';
import { LinkToSend } from './secret';
import { Standing } from './standing';
import { Tokens } from './tokens';
import { isBuiltIn } from './users';

interface Step {
  readonly verb: string;
  readonly warning: string;
  readonly changes: BodyOf<'changeUser'>;
}

const DISABLE: Step = {
  verb: t('Disable', '停用'),
  warning: t(
    'They are signed out at once, and their tokens stop working until you enable them again. Their tasks and history stay.',
    '对方会立即退出登录，其令牌在重新启用前无法使用。任务和历史记录都会保留。',
  ),
  changes: { disabled: true },
};

const DISCONNECT: Step = {
  verb: t('Disconnect', '解除关联'),
  warning: t(
    'They are signed out, and untied from their account at the provider. If they have an email address here, it lets them in again.',
    '对方会退出登录，并与身份提供方的账号解除关联。如果这里填有邮箱地址，对方仍可凭它再次登录。',
  ),
  changes: { connected: false },
};

export function Person({ user }: { user: Account }): ReactNode {
  const { username, name, email, roles, disabled, hasPassword, connected } = user;
  const [me, provider] = [useMe(), useProvider()];
  const [open, setOpen] = useState<Step | 'edit' | null>(null);
  const close = (): void => setOpen(null);
  const link = useAction(() => client.access.issueLink(username));
  const enable = useAction(() => client.access.changeUser(username, { disabled: false }), {
    refresh: keys.people,
    done: link.reset,
  });

  const back = (
    <Button
      component={Link}
      href="/people"
      variant="default"
      size="xs"
      leftSection={<ArrowLeft size={14} />}
    >
      {t('All people', '全部成员')}
    </Button>
  );
  const mayDisable = !disabled && !isBuiltIn(user) && user.actor !== me.actor;
  const profileActions = (
    <>
      {disabled && smallButton(t('Enable', '启用'), () => enable.mutate())}
      {mayDisable && smallButton(DISABLE.verb, () => setOpen(DISABLE))}
      {smallButton(t('Edit', '编辑'), () => setOpen('edit'))}
    </>
  );
  const signInActions = (
    <>
      {connected && smallButton(DISCONNECT.verb, () => setOpen(DISCONNECT))}
      {!disabled && smallButton(t('New sign-in link', '生成登录链接'), () => link.mutate())}
    </>
  );
  const tie = connected ? t('Connected', '已关联') : t('Not connected', '未关联');
  return (
    <Page title={name} lead={username} actions={back} narrow>
      <Stack gap="sm">
        <Panel title={t('Profile', '个人资料')} actions={profileActions}>
          <Facts
            rows={[
              [t('Status', '状态'), <Standing key="standing" user={user} />],
              [t('Roles', '角色'), rolesInWords(roles)],
              [t('Email address', '邮箱地址'), email],
            ]}
          />
        </Panel>
        <Panel title={t('Signing in', '登录方式')} actions={signInActions}>
          <Stack gap="xs">
            <Facts
              rows={[
                [t('Password', '密码'), hasPassword ? t('Set', '已设置') : t('None', '未设置')],
                [t('Single sign-on', '单点登录'), (provider !== null || connected) && tie],
              ]}
            />
            {link.data && !disabled && <LinkToSend {...link.data} />}
          </Stack>
        </Panel>
        <Tokens username={username} />
      </Stack>
      {open === 'edit' && <PersonDialog user={user} onClose={close} />}
      {open && open !== 'edit' && <Confirm user={user} step={open} onClose={close} />}
    </Page>
  );
}

function Confirm(props: { user: Account; step: Step; onClose: () => void }): ReactNode {
  const { user, step, onClose } = props;
  const change = useAction(() => client.access.changeUser(user.username, step.changes), {
    refresh: keys.people,
    quiet: true,
    done: onClose,
  });
  return (
    <Dialog
      title={t(`${step.verb} ${user.name}?`, `${step.verb}：${user.name}`)}
      verb={step.verb}
      danger
      action={change}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    >
      <Text>{step.warning}</Text>
    </Dialog>
  );
}
