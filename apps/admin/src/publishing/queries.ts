import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Channel, Plan, Publication } from '#sdk';
import { client } from '../common/client';
import { keys } from '../common/queries';
import { useTask } from '../task/use-task';

/** What one channel gets. */
export type Rendition = Publication['channels'][number];

export function useChannels(): UseQueryResult<Channel[]> {
  return useQuery({
    queryKey: ['channels'],
    queryFn: async () => (await client.publishing.listChannels()).items,
  });
}

export function usePlan(): UseQueryResult<Plan> {
  const { id } = useTask().task;
  return useQuery({
    queryKey: keys.task(id, 'plan'),
    queryFn: () => client.publishing.getPlan(id),
  });
}

export function usePublication(): UseQueryResult<Publication> {
  const { id, approval } = useTask().task;
  // So that what is on screen is never older than the approval that a button would give.
  const gate = approval?.kind === 'publish' ? approval.id : null;
  return useQuery({
    queryKey: keys.task(id, 'publication', gate),
    queryFn: () => client.publishing.getPublication(id),
  });
}

export const pictureUrl = (taskId: string, name: string): string =>
  `/api/v1/tasks/${taskId}/images/${encodeURIComponent(name)}`;

export const previewUrl = (taskId: string, channel: string): string =>
  `/api/v1/tasks/${taskId}/preview?channel=${encodeURIComponent(channel)}`;
