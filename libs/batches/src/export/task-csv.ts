import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { z } from 'zod';
import { Directory, type Principal } from '#access';
import { CSV_START, csvLines, TimeZone, wordingOf } from '#dossier';
import { Pipelines } from '#engine';
import { ListTasks, TaskFilter, type TaskSummary } from '#task-api';

const PAGE = 200;

export const CsvLanguage = z.enum(['en', 'zh']).default('en').describe('Of the headings.');

export const TaskExport = TaskFilter.omit({ cursor: true, limit: true }).extend({
  language: CsvLanguage,
  timeZone: TimeZone,
});
export type TaskExport = z.infer<typeof TaskExport>;

type Column = readonly [
  en: string,
  zh: string,
  cell: (task: TaskSummary) => string | number | null,
];

@Injectable()
export class TaskCsv {
  constructor(
    private readonly queries: QueryBus,
    private readonly directory: Directory,
    private readonly pipelines: Pipelines,
  ) {}

  /** A page at a time. The first piece comes only once the list has answered. */
  async *of(request: TaskExport, reader: Principal): AsyncGenerator<string> {
    const { language, timeZone: _zone, ...filter } = request;
    const columns = await this.columnsFor(request);
    let start = CSV_START + csvLines([columns.map(([en, zh]) => (language === 'en' ? en : zh))]);
    for (let cursor: number | undefined; ; start = '') {
      const page = await this.queries.execute(
        new ListTasks({ ...filter, cursor, limit: PAGE }, reader),
      );
      const rows = page.items.map((task) => columns.map(([, , cell]) => String(cell(task) ?? '')));
      yield start + csvLines(rows);
      if (page.nextCursor === null) return;
      cursor = Number(page.nextCursor);
    }
  }

  private async columnsFor({ language, timeZone }: TaskExport): Promise<Column[]> {
    const { term, time } = wordingOf({ language, timeZone });
    const people = new Map((await this.directory.people()).map(({ actor, name }) => [actor, name]));
    const targets = new Map((await this.pipelines.all()).map((one) => [one.target, one.listing]));
    const [yes, no] = language === 'en' ? ['yes', 'no'] : ['是', '否'];
    return [
      // Not "ID": Excel takes a file that starts so for another format.
      ['Task', '任务', ({ id }) => id],
      ['Title', '标题', ({ title }) => title],
      ['Brief', '写作要求', ({ brief }) => brief],
      ['Target', '内容类型', ({ target }) => targets.get(target)?.labels[language] ?? target],
      ['Status', '状态', ({ status }) => term('status', status)],
      ['Waiting at', '等待环节', ({ approval }) => approval && term('gate', approval.kind)],
      ['Owner', '负责人', ({ signoff: { owner } }) => people.get(owner) ?? owner],
      ['Confidential', '保密', ({ confidential }) => (confidential ? yes : no)],
      [`Created (${timeZone})`, `创建时间 (${timeZone})`, ({ createdAt }) => time(createdAt)],
      [`Updated (${timeZone})`, `更新时间 (${timeZone})`, ({ updatedAt }) => time(updatedAt)],
      ['Tokens', 'Token 用量', ({ usage }) => usage.totalTokens],
      ['Cost', '费用', ({ usage }) => usage.cost],
      ['Extractive writer', '摘录式写作', ({ extractive }) => (extractive ? yes : no)],
      [
        'Published at',
        '发布位置',
        ({ published }) => published.map((at) => at.location).join('\n'),
      ],
      ['Error', '错误', ({ error }) => error?.message ?? null],
    ];
  }
}
