import { ApiError, ImprimaturClient } from '#sdk';
import { t } from './language';

/** It has no token: the browser sends the session's cookie. */
export const client = new ImprimaturClient({ url: location.origin });

export const hasStatus = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof ApiError && statuses.includes(error.status);

export function explain(error: unknown): string {
  if (error instanceof ApiError) return error.problem.detail;
  // What fetch throws when no answer comes.
  if (error instanceof TypeError && /fetch|network|load failed/i.test(error.message)) {
    return t('The server cannot be reached.', '无法连接到服务器。');
  }
  return error instanceof Error ? error.message : String(error);
}
