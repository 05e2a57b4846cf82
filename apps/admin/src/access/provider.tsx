import { useQuery, type UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { client } from '../common/client';
import { t } from '../common/language';
import { Notice } from '../common/notice';
import { keys, useAction } from '../common/queries';
import { useUrlParam } from '../common/url';

const FAILURE = 'provider_error';

const FAILURES = new Map([
  ['expired', t('That took too long. Try again.', '操作已超时，请重试。')],
  [
    'stranger',
    t(
      'That account has no access here. An administrator can add you by your email address.',
      '该账号无权访问。请管理员用你的邮箱地址添加你。',
    ),
  ],
  ['taken', t('That account belongs to another user.', '该账号已关联到其他用户。')],
  ['failed', t('The provider did not confirm who you are.', '身份提供方未能确认你的身份。')],
]);

/** The OpenID Connect provider's name, or null if there is none. */
export function useProvider(): string | null {
  const queryFn = (): Promise<{ label: string | null }> => client.access.getProvider();
  return useQuery({ queryKey: keys.fixed('provider'), queryFn }).data?.label ?? null;
}

/** The page that was asked for. */
export function destination(): string {
  if (location.pathname === '/sign-in') return '/';
  const url = new URL(location.href);
  url.searchParams.delete(FAILURE);
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}

export function useTripToProvider(connect: boolean): UseMutationResult<unknown, Error, void> {
  return useAction(async () => {
    const { url } = await client.access.startProviderSignIn({ returnTo: destination(), connect });
    location.assign(url);
  });
}

export function ProviderFailure(): ReactNode {
  const words = FAILURES.get(useUrlParam(FAILURE)[0] ?? '');
  return (
    words && (
      <Notice tone="bad" announced>
        {words}
      </Notice>
    )
  );
}
