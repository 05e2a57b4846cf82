import { useDocumentVisibility } from '@mantine/hooks';
import type { QueryKey } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { client, hasStatus } from '../common/client';
import { keys, queryClient } from '../common/queries';

const RECONNECT_MS = 1000;
/** On a busy server something changes all the time. */
const LIST_PAUSE_MS = 1000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads again, one round at a time, and once more if it was asked during a round. */
function refresher(queryKey: QueryKey, pauseMs: number): () => Promise<void> {
  let [isDue, isBusy] = [false, false];
  return async () => {
    isDue = true;
    if (isBusy) return;
    for (isBusy = true; isDue; await sleep(pauseMs)) {
      // A read that is under way may have been answered before the change.
      const reading = queryClient.getQueryCache().findAll({ queryKey, fetchStatus: 'fetching' });
      await Promise.allSettled(reading.flatMap(({ promise }) => promise ?? []));
      isDue = false;
      await queryClient.invalidateQueries({ queryKey });
    }
    isBusy = false;
  };
}

async function follow(
  taskId: string | undefined,
  signal: AbortSignal,
  setLost: (isLost: boolean) => void,
): Promise<void> {
  const lists = refresher(keys.list(), LIST_PAUSE_MS);
  const task = refresher(keys.task(taskId ?? ''), 0);
  for (let [watched, failures] = [taskId, 0]; !signal.aborted; await sleep(RECONNECT_MS)) {
    try {
      for await (const change of client.followChanges(watched, signal)) {
        // Whatever failed while the server was away gets another try.
        if (failures > 0) void queryClient.invalidateQueries({ predicate: hasFailed });
        failures = 0;
        setLost(false);
        if (change.lists) void lists();
        if (change.task) void task();
      }
    } catch (error) {
      if (signal.aborted) return;
      if (hasStatus(error, 401)) void queryClient.invalidateQueries({ queryKey: keys.me });
      if (hasStatus(error, 400, 404)) {
        watched = undefined;
        void task();
      } else if (++failures > 1) setLost(true);
    }
  }
}

const hasFailed = ({ state }: { state: { status: string } }): boolean => state.status === 'error';

/**
 * Keeps lists, and the task on screen, current. True while the server cannot be reached.
 * A hidden tab lets go, because a browser allows only six connections to one server.
 */
export function useLiveChanges(taskId: string | undefined): boolean {
  const [isLost, setLost] = useState(false);
  const isVisible = useDocumentVisibility() === 'visible';
  useEffect(() => {
    const stop = new AbortController();
    if (isVisible) void follow(taskId, stop.signal, setLost);
    return () => stop.abort();
  }, [taskId, isVisible]);
  return isLost;
}
