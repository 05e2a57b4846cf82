import type { Endpoints, Settings } from '#config';
import type { Duties } from './duties.js';

/** Lines of a server's or a worker's greeting. They hold no credential. */
export function describeProcess(
  { mysql, redis, dataDir, model }: Settings,
  { tasks, projections }: Duties,
): string[] {
  const store = mysql
    ? `MySQL, ${mysql.database} at ${mysql.host}:${mysql.port}`
    : `SQLite, in ${dataDir}`;
  const writer = model.endpoint
    ? describeModels(model.endpoint)
    : 'the built-in extractive writer (set LLM_PROVIDER or LLM_API_BASE to use a model)';
  const leftOut = [...(tasks ? [] : ['tasks']), ...(projections ? [] : ['projections'])];
  return [
    `  Store:  ${store}`,
    ...(redis ? [`  Queue:  Redis at ${new URL(redis.url).host}`] : []),
    `  Writer: ${writer}`,
    ...(leftOut.length > 0 ? [`  Leaves: ${leftOut.join(' and ')} to other processes`] : []),
  ];
}

function describeModels({ strong, fast }: Endpoints): string {
  if (strong.baseUrl !== fast.baseUrl) {
    return `${strong.model} at ${strong.baseUrl} and ${fast.model} at ${fast.baseUrl}`;
  }
  return `${[...new Set([strong.model, fast.model])].join(' and ')} at ${strong.baseUrl}`;
}
