import { notifications } from '@mantine/notifications';
import { MutationCache, QueryCache, QueryClient, useMutation } from '@tanstack/react-query';
import type { QueryKey, UseMutationResult } from '@tanstack/react-query';
import { ApiError } from '#sdk';
import { explain, hasStatus } from './client';
import { t } from './language';

/** What a query's key starts with decides when it is read again. */
export const keys = {
  me: ['me'],
  people: ['people'],
  /** When any task's summary changes. */
  list: (...rest: unknown[]): QueryKey => ['list', ...rest],
  /** When the task that is on screen has a new event. */
  task: (id: string, ...rest: unknown[]): QueryKey => ['task', id, ...rest],
  /** Never: for what cannot change, such as a task as it was. */
  fixed: (...rest: unknown[]): QueryKey => ['fixed', ...rest],
};

function onError(error: Error): void {
  if (hasStatus(error, 401)) void queryClient.invalidateQueries({ queryKey: keys.me });
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    queries: {
      // A server on this machine answers with no network at all.
      networkMode: 'always',
      retry: (count, error) => count < 2 && !(error instanceof ApiError && error.status < 500),
    },
    // Otherwise an approval made offline would be sent whenever the network came back.
    mutations: { networkMode: 'always' },
  },
});
queryClient.setQueryDefaults(keys.fixed(), { staleTime: Infinity });

export interface ActionOptions<Result, Input> {
  /** Read again when it has worked, before it counts as done, and when it has failed. */
  readonly refresh?: QueryKey;
  readonly done?: (result: Result, input: Input) => void;
  /** The caller shows `error` itself, beside what was typed. */
  readonly quiet?: boolean;
}

/** A command. Its failure is shown as a notification, unless it is `quiet`. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  { refresh, done, quiet = false }: ActionOptions<Result, Input> = {},
): UseMutationResult<Result, Error, Input> {
  const reread = async (): Promise<void> =>
    refresh && queryClient.invalidateQueries({ queryKey: refresh });
  return useMutation({
    mutationFn: act,
    async onSuccess(result, input) {
      await reread();
      done?.(result, input);
    },
    onError(error) {
      void reread();
      if (quiet) return;
      const title = t('That did not work', '操作未成功');
      notifications.show({ color: 'red', title, message: explain(error), autoClose: 10_000 });
    },
  });
}
