import { z } from 'zod';
import { foldHeading, type Sheet } from '#documents';
import type { Pipeline } from '#engine';
import { Refusal } from '#errors';
import { cutTo } from '#text';
import type { Kind } from './cells.js';

export interface Column {
  /** Its place in the body of `POST /tasks`. */
  readonly path: string;
  readonly kind: Kind;
  /** Its heading in English, in Chinese, and then whatever else it is called. */
  readonly names: readonly string[];
}

const column = (path: string, kind: Kind, names: string): Column => ({
  path,
  kind,
  names: [...names.split('|'), path],
});

export const BRIEF = column('brief', 'brief', 'Brief|写作要求|Topic|选题|主题|写作需求|需求');
export const BASES = 'referenceScope.bases';

const USUAL: readonly Column[] = [
  BRIEF,
  column('target', 'text', 'Target|内容类型|Kind|Scenario|类型|场景'),
  column('language', 'language', 'Language|语言|Lang|语种'),
  column('targetLength', 'number', 'Length|篇幅|Words|Word count|字数|目标字数'),
  column('audience', 'text', 'Audience|目标读者|读者|受众'),
  column('tone', 'text', 'Tone|语气|风格'),
  column('articleType', 'text', 'Type of article|文章体裁|体裁'),
  column('sources.0.title', 'text', 'Source title|资料标题|来源标题'),
  column('sources.0.text', 'text', 'Source text|资料正文|Source|资料|资料内容|来源正文'),
  column('sources.0.url', 'text', 'Source URL|资料链接|Source link|资料网址|来源链接'),
  column('sources.0.date', 'date', 'Source date|资料日期'),
  column('sources.0.primary', 'boolean', 'Source is primary|一手资料|Source primary'),
  column(BASES, 'list', 'Knowledge bases|知识库|Knowledge base|Bases'),
  column('referenceScope.documents', 'list', 'Documents|单份文档|文档'),
  column('referenceScope.web', 'boolean', 'Search the web|搜索网页|Web'),
  column('referenceScope.domains', 'list', 'Only these sites|仅限这些网站|Sites|Domains|网站'),
  column('referenceScope.from', 'date', 'Dated from|起始日期'),
  column('referenceScope.to', 'date', 'Dated until|截止日期'),
  column('constraints.notes', 'text', 'Notes for the agents|给智能体的说明|Constraints|约束'),
  column('constraints.requiredTerms', 'list', 'Required terms|必用词'),
  column('constraints.forbiddenTerms', 'list', 'Forbidden terms|禁用词'),
  column('confirmOutline', 'boolean', 'Confirm the outline first|先确认大纲|确认大纲'),
  column('confidential', 'boolean', 'Confidential|保密'),
  column('tokenBudget', 'number', 'Token budget|Token 预算'),
];

const KINDS: Partial<Record<string, Kind>> = {
  string: 'text',
  integer: 'number',
  boolean: 'boolean',
};

/** The usual ones, and every other field of a pipeline that fits in a cell, as its form calls it. */
export function columnsOf(pipelines: readonly Pick<Pipeline, 'schemas'>[]): Column[] {
  const columns = new Map(USUAL.map((one) => [one.path, one]));
  for (const request of new Set(pipelines.map(({ schemas }) => schemas.request))) {
    const { properties = {} } = z.toJSONSchema(request, { io: 'input', unrepresentable: 'any' });
    for (const [path, field] of Object.entries(properties)) {
      const kind = typeof field === 'object' && KINDS[String(field.type)];
      if (!kind || columns.has(path)) continue;
      const { title = path, 'x-zh': zh } = field as { title?: string; 'x-zh'?: { title: string } };
      columns.set(path, { path, kind, names: [title, zh?.title ?? title, path] });
    }
  }
  return [...columns.values()];
}

/** `Source 2 text` and `资料正文2` are of the second source. */
export function columnCalled(heading: string, columns: readonly Column[]): Column | undefined {
  const find = (name: string): Column | undefined =>
    columns.find(({ names }) => names.some((one) => foldHeading(one) === name));
  const folded = foldHeading(heading);
  const [, before = '', number, after = ''] = /^(\D+)([1-9]\d?)(\D*)$/.exec(folded) ?? [];
  const first = number === undefined ? undefined : find(before + after);
  if (!first?.path.startsWith('sources.0.')) return find(folded);
  return { ...first, path: first.path.replace('0', String(Number(number) - 1)) };
}

export const UnknownColumn = z.object({
  letter: z.string(),
  heading: z.string().describe('Empty if it has none.'),
  firstRow: z.int().nullable().describe('The first row that has something in it.'),
});
export type UnknownColumn = z.infer<typeof UnknownColumn>;

/** A known column, at its place in one sheet. */
export interface Placed extends Column {
  readonly index: number;
  readonly heading: string;
}

export function layOut(
  { header, rows }: Pick<Sheet, 'header' | 'rows'>,
  columns: readonly Column[],
): { placed: Placed[]; unknown: UnknownColumn[] } {
  const [placed, unknown]: [Placed[], UnknownColumn[]] = [[], []];
  const width = Math.max(...[header, ...rows].map(({ cells }) => cells.length));
  for (let index = 0; index < width; index++) {
    const heading = cutTo((header.cells[index] ?? '').replace(/\s+/g, ' '), 100);
    const known = columnCalled(heading, columns);
    const twin = placed.find(({ path }) => path === known?.path);
    if (twin) {
      const both = `${letterOf(twin.index)} ("${twin.heading}") and ${letterOf(index)} ("${heading}")`;
      throw new Refusal('invalid', `Columns ${both} are the same field. Rename or remove one.`);
    }
    const firstRow = rows.find(({ cells }) => cells[index])?.number ?? null;
    if (known) placed.push({ ...known, index, heading });
    else if (heading || firstRow) unknown.push({ letter: letterOf(index), heading, firstRow });
  }
  return { placed, unknown };
}

const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
