import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Target } from '#sdk';
import { client } from './client';
import { language } from './language';

export function useTargets(): UseQueryResult<Target[]> {
  return useQuery({
    queryKey: ['targets'],
    queryFn: async () => (await client.listTargets()).items,
    staleTime: 60_000,
  });
}

export const labelOf = ({ labels, label }: Target): string => labels[language] ?? label;

export function useTargetName(): (id: string) => string {
  const { data } = useTargets();
  return (id) => {
    const target = data?.find((one) => one.id === id);
    return target ? labelOf(target) : id;
  };
}
