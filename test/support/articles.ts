import type { Article, Finding, NewTask, Outline, Task } from '#sdk';
import type { Rule } from './stand-in/rules.js';
import type { Server } from './world.js';

export type Section = Article['sections'][number];
export type NewSource = NonNullable<NewTask['sources']>[number];

export function present<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`There is no ${what}`);
  return value;
}

export const articleOf = ({ article, status, error }: Task): Article =>
  present(article, `article: the task is ${status} ${error?.message ?? ''}`);

export const outlineOf = ({ outline }: Task): Outline => present(outline, 'outline');

export const sectionOf = (task: Task, id: string): Section =>
  present(
    articleOf(task).sections.find((section) => section.id === id),
    `section ${id}`,
  );

export const revisionsIn = (task: Task): number[] =>
  articleOf(task).sections.map(({ revision }) => revision);

/** The serious findings that nobody has waived. */
export const openIn = (task: Task): Finding[] =>
  articleOf(task).findings.filter(({ severity, waiver }) => severity === 'serious' && !waiver);

export const gateOf = ({ approval, status, error }: Task): string =>
  approval?.kind ?? `none: ${status} ${error?.message ?? ''}`;

/** Has the writer answer for one section with this text. */
export const writes = (heading: string, content: string): Rule => ({
  role: 'write',
  containing: `Write the section "${heading}"`,
  content,
});

/** Edits a section by hand, starting from its text as `task` shows it, and waits for what follows. */
export async function edited(
  server: Server,
  task: Task,
  sectionId: string,
  change: (markdown: string) => string,
): Promise<Task> {
  const { markdown, revision } = sectionOf(task, sectionId);
  await server.client.editSection(task.id, { sectionId, revision, markdown: change(markdown) });
  return server.atRest(task.id);
}

/** The calls that a task has made since it was at `version`, counted by role. */
export async function callsSince(
  server: Server,
  { id, version }: Pick<Task, 'id' | 'version'>,
): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  for (const { seq, role } of await server.calls(id)) {
    if (seq > version) counts[role] = (counts[role] ?? 0) + 1;
  }
  return counts;
}

export async function promptsOf(server: Server, id: string, role: string): Promise<string[]> {
  return (await server.calls(id))
    .filter((call) => call.role === role)
    .map(({ request }) => request.messages.map(({ content }) => content).join('\n'));
}

/** Bears on the harbour task's last section only. */
export const FERRY_NOTE: NewSource = {
  title: 'Ferry timetable',
  text: 'Ferries carry passenger traffic to the islands 6 times a day since the berth reopened.',
};
