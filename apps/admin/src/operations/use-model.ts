import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { AnswerOf } from '#sdk';
import { client } from '../common/client';

/** It changes only with a restart, after which coming back to the window reads it again. */
export function useModel(): UseQueryResult<AnswerOf<'getModel'>> {
  return useQuery({
    queryKey: ['model'],
    queryFn: () => client.operations.getModel(),
    staleTime: 5000,
  });
}
