import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { everyItem, type Account } from '#sdk';
import { client } from '../common/client';
import { keys } from '../common/queries';

/** Under the people's key, so that one refresh renews the names everywhere too. */
export function useUsers(): UseQueryResult<Account[]> {
  return useQuery({
    queryKey: [...keys.people, 'accounts'],
    queryFn: () => everyItem((cursor) => client.access.listUsers({ cursor })),
  });
}

export const isBuiltIn = ({ actor }: Account): boolean => actor === 'admin';
