import type { ReactNode } from 'react';
import type { Account } from '#sdk';
import { t } from '../common/language';
import { Status } from '../common/status';
import { isBuiltIn } from './users';

/** In the looks of the task status that is most like it. */
export function Standing({ user }: { user: Account }): ReactNode {
  if (user.disabled) return <Status status="cancelled" label={t('Disabled', '已停用')} />;
  if (isBuiltIn(user)) return <Status status="done" label={t('Built in', '内置')} />;
  if (!user.hasSignedIn) return <Status status="pending" label={t('Invited', '已邀请')} />;
  return <Status status="done" label={t('Active', '正常')} />;
}
