import { ARTICLE_PATHS } from './article-paths.js';
import { AUDIT_PATHS } from './audit-paths.js';
import { BLUEPRINT_PATHS } from './blueprint-paths.js';
import { EXCHANGE_PATHS } from './exchange-paths.js';
import { SOURCE_PATHS } from './source-paths.js';
import { TASK_PATHS } from './task-paths.js';

/** One for each path and interface. Those that read the whole log come last. */
export const ROUTES = [
  TASK_PATHS,
  ARTICLE_PATHS,
  EXCHANGE_PATHS,
  SOURCE_PATHS,
  BLUEPRINT_PATHS,
  AUDIT_PATHS,
]
  .flat()
  .flatMap(({ name, input, via }) =>
    Object.entries(via).map(([by, prepare]) => ({ name: `${name}, ${by}`, input, prepare })),
  );
