import { Center } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { useRoute } from 'wouter';
import { client, hasStatus } from '../common/client';
import { keys } from '../common/queries';
import { MeContext } from '../common/session';
import { Failure } from '../common/states';
import { Shell } from '../shell/shell';
import { Routes } from './routes';

const SignIn = lazy(() => import('../access/sign-in'));

export function App(): ReactNode {
  const [isSignInPage] = useRoute('/sign-in');
  const me = useQuery({
    queryKey: keys.me,
    queryFn: () =>
      client.access.me().catch((error: unknown) => {
        if (hasStatus(error, 401)) return null;
        throw error;
      }),
  });

  if (isSignInPage || me.data === null) {
    return (
      <Suspense>
        <SignIn me={me.data} />
      </Suspense>
    );
  }
  if (me.data) {
    return (
      <MeContext value={me.data}>
        <Shell>
          <Routes />
        </Shell>
      </MeContext>
    );
  }
  return (
    <Center component="main" mih="100dvh">
      {me.error && <Failure error={me.error} retry={me.refetch} />}
    </Center>
  );
}
