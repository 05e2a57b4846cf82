import { useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { everyItem, type Me, type Person, type Role } from '#sdk';
import { client } from './client';
import { keys } from './queries';

export const MeContext = createContext<Me | null>(null);

/** For anything inside the shell, which is only shown to someone who is signed in. */
export const useMe = (): Me => use(MeContext) as Me;

/** Only decides what is offered. The server decides what is allowed. */
export const holds = (roles: readonly Role[], ...wanted: Role[]): boolean =>
  roles.includes('admin') || wanted.some((role) => roles.includes(role));

/** Empty until it has loaded. */
export function usePeople(): readonly Person[] {
  const { data } = useQuery({
    queryKey: keys.people,
    queryFn: () => everyItem((cursor) => client.access.listPeople({ cursor })),
    staleTime: 30_000,
  });
  return data ?? [];
}
