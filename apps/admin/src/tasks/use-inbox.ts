import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { OpenApproval, Page } from '#sdk';
import { client } from '../common/client';
import { keys } from '../common/queries';

export function useInbox(cursor?: string): UseQueryResult<Page<OpenApproval>> {
  return useQuery({
    queryKey: keys.list('inbox', cursor),
    queryFn: () => client.listApprovals({ for: 'me', cursor }),
    placeholderData: keepPreviousData,
  });
}
