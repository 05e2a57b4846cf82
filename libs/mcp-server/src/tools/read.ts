import { z } from 'zod';
import { rolesOfRoute } from '#access';
import { Erased } from '#event-log';
import { pageSchema, pagingShape } from '#rest';
import { TaskFilter, TaskQueriesController, TimelineEntry } from '#task-api';
import type { TaskView } from '#task-api';
import { cutTo } from '#text';
import { ArticleView } from '#writing';
import { READS, tool } from '../tool.js';
import { fromTask, isConfidential, stateOf, TaskId, TaskState } from './open-task.js';

const paging = (usual: number, most: number) => ({
  cursor: pagingShape(usual).cursor.describe("The previous page's nextCursor."),
  limit: z.int().min(1).max(most).default(usual),
});

export const listTasks = tool({
  name: 'list_tasks',
  title: 'List tasks',
  description:
    'Lists the tasks that you may see, newest first. Confidential ones are left out, so a page ' +
    'may be short or empty and still have a `nextCursor`.',
  hints: READS,
  allowed: rolesOfRoute(TaskQueriesController, 'listTasks'),
  // No search by words: the cursor would tell whether a confidential task holds them.
  input: z.strictObject({ status: TaskFilter.shape.status, ...paging(20, 100) }),
  output: pageSchema(TaskState.extend({ brief: z.string().describe('Its first 200 characters.') })),
  async run(filter, call) {
    const page = await call.get(TaskQueriesController).listTasks(filter, call.caller);
    const items = [];
    for (const task of page.items) {
      // The list does not know of a base's mark until the task's next step.
      const isHidden = await isConfidential(task.id, call).catch(
        (error: unknown) => error instanceof Erased || Promise.reject(error),
      );
      const brief = cutTo(task.brief, 200);
      if (!isHidden) items.push({ ...stateOf(task), brief });
    }
    return { ...page, items };
  },
});

const { outline, article, researchProblems } = ArticleView.shape;

export const getArticle = tool({
  name: 'get_article',
  title: 'Read an article',
  description:
    "Returns a task's text as Markdown, with the quotation behind each citation and the " +
    "reviewer's findings. It is a draft unless `status` is done. `article` is null until there is " +
    'a draft. With `at`, returns the text as it was at that point of its history.',
  hints: READS,
  allowed: rolesOfRoute(TaskQueriesController, 'getTask'),
  input: z.strictObject({
    taskId: TaskId,
    at: z.int().min(1).optional().describe('A `seq` from get_history. By default, now.'),
  }),
  output: TaskState.extend({
    brief: z.string(),
    outline,
    article: article.unwrap().omit({ sections: true }).nullable(),
    researchProblems,
  }),
  run: ({ taskId, at }, call) =>
    fromTask(taskId, call, async () => {
      const task = await call.get(TaskQueriesController).getTask(taskId, { at });
      return { ...(task as TaskView & ArticleView), ...stateOf(task) };
    }),
});

export const getHistory = tool({
  name: 'get_history',
  title: "Read a task's history",
  description:
    'Lists what happened in a task, oldest first: each step of the agents, and each edit and ' +
    'decision of a person. Give a `seq` to get_article as `at` to read the text as it was then.',
  hints: READS,
  allowed: rolesOfRoute(TaskQueriesController, 'getTimeline'),
  input: z.strictObject({ taskId: TaskId, ...paging(100, 1000) }),
  output: pageSchema(TimelineEntry),
  run: ({ taskId, ...page }, call) =>
    fromTask(taskId, call, () => call.get(TaskQueriesController).getTimeline(taskId, page)),
});
