import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Blueprint } from '#sdk';
import { client } from '../common/client';
import { keys } from '../common/queries';

export function useDesignQuery(id: string): UseQueryResult<Blueprint> {
  return useQuery({
    queryKey: keys.task(id, 'blueprint'),
    queryFn: () => client.blueprints.get(id),
  });
}

export const DesignContext = createContext<Blueprint | null>(null);

/** For anything on a tab of a system's page, except its history. */
export const useDesign = (): Blueprint => use(DesignContext) as Blueprint;

export const artifactPath = (id: string, key: string): string =>
  `/systems/${id}/artifacts?key=${encodeURIComponent(key)}`;
