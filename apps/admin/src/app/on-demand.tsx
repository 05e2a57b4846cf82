import { Box } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { keys, queryClient } from '../common/queries';
import { Loading } from '../common/states';

export type OnDemand = ComponentType & { readonly preload: () => void };

/** As React's `lazy`, which would keep its placeholder up for 300 ms however soon the code came. */
export function onDemand(name: string, load: () => Promise<{ default: ComponentType }>): OnDemand {
  const code = {
    queryKey: keys.fixed('code', name),
    queryFn: load,
    gcTime: Infinity,
    retry: false,
  };
  function Demanded(): ReactNode {
    const { data } = useQuery({ ...code, throwOnError: true });
    if (data) return <data.default />;
    return (
      <Box p="xl">
        <Loading />
      </Box>
    );
  }
  return Object.assign(Demanded, { preload: () => void queryClient.prefetchQuery(code) });
}
