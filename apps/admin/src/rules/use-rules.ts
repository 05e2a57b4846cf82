import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { TargetRule } from '#sdk';
import { client } from '../common/client';

export const RULES = ['rules'];

export function useRules(): UseQueryResult<TargetRule[]> {
  return useQuery({
    queryKey: RULES,
    queryFn: async () => (await client.signoff.listRules()).items,
  });
}
