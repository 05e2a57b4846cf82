import type { Content, Manuscript } from './model.js';

export const WORDS = {
  en: {
    tag: 'en-US',
    references: 'References',
    draft: 'DRAFT: not approved for publication',
    label: 'AI-generated content: this text was produced with artificial intelligence.',
  },
  zh: {
    tag: 'zh-CN',
    references: '参考资料',
    draft: '草稿：未经审批，请勿发布',
    label: 'AI 生成内容：本文由人工智能生成。',
  },
} as const;

/** What stands above the title. */
export function noticesOf(content: Content): { kind: 'draft' | 'label'; text: string }[] {
  const { language, isDraft, isLabelled } = content;
  return (['draft', 'label'] as const)
    .filter((kind) => (kind === 'draft' ? isDraft : isLabelled))
    .map((kind) => ({ kind, text: WORDS[language][kind] }));
}

export const PROPERTIES = {
  taskId: 'ImprimaturTask',
  version: 'ImprimaturVersion',
  status: 'ImprimaturStatus',
} as const;

type Metadata = Record<string, string | Record<string, string>>;

/** `AIGC`, the implicit label of China's GB 45438-2025, in which "1" says that it is generated. */
export const implicitLabel = (id: string): Record<string, string> => ({
  Label: '1',
  ContentProducer: 'Imprimatur',
  ProduceID: id,
  ReservedCode1: '',
  ContentPropagator: 'Imprimatur',
  PropagateID: id,
  ReservedCode2: '',
});

export function metadataOf({ origin, isDraft, isLabelled }: Manuscript): Metadata {
  return {
    [PROPERTIES.taskId]: origin.taskId,
    [PROPERTIES.version]: String(origin.version),
    [PROPERTIES.status]: isDraft ? 'draft' : 'approved',
    ...(isLabelled && { AIGC: implicitLabel(`${origin.taskId}-${origin.version}`) }),
  };
}

export type Property = { name: string; value: string };

/** For a format whose metadata is only names and strings. */
export const propertiesOf = (manuscript: Manuscript): Property[] =>
  Object.entries(metadataOf(manuscript)).map(([name, value]) => ({
    name,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
