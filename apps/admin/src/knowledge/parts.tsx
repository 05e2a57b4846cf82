import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Link } from 'wouter';
import type { DocumentSummary, KnowledgeBase } from '#sdk';
import { useActorName } from '../common/actor';
import { client } from '../common/client';
import { counted, listed } from '../common/format';
import { t } from '../common/language';
import { keys } from '../common/queries';
import { Status } from '../common/status';
import classes from './knowledge.module.css';

export const basePath = (id: string): string => `/knowledge/${id}`;
export const documentPath = (baseId: string, id: string): string =>
  `${basePath(baseId)}/documents/${id}`;

export const useBase = (id: string): UseQueryResult<KnowledgeBase> =>
  useQuery({ queryKey: keys.list('base', id), queryFn: () => client.knowledge.getBase(id) });

/** With the task status whose icon each borrows. */
export const STANDINGS = {
  processing: ['processing', t('Processing', '处理中')],
  ready: ['done', t('Ready', '可用')],
  failed: ['failed', t('Failed', '失败')],
  withdrawn: ['cancelled', t('Withdrawn', '已撤回')],
} as const;

export function DocumentStatus({
  document: { status, withdrawal },
}: {
  document: Pick<DocumentSummary, 'status' | 'withdrawal'>;
}): ReactNode {
  const [look, label] = STANDINGS[withdrawal ? 'withdrawn' : status];
  return (
    <Status status={look} label={withdrawal?.supersededBy ? t('Superseded', '已被取代') : label} />
  );
}

const FORMATS: Readonly<Record<string, string>> = {
  markdown: 'Markdown',
  text: t('Text', '文本'),
  image: t('Image', '图片'),
};

export function describeFormat({ format, pageCount }: DocumentSummary): string {
  const name = format && (FORMATS[format] ?? format.toUpperCase());
  return [name, pageCount && counted(pageCount, 'page', '页')].filter(Boolean).join(' · ');
}

export const pageName = (page: number): string => t(`Page ${page}`, `第 ${page} 页`);

export function Readers({ base: { owner, readers } }: { base: KnowledgeBase }): ReactNode {
  const nameOf = useActorName();
  if (readers === 'everyone') return t('Open to everyone', '所有成员可读');
  const names = [...new Set([owner, ...readers])].map(nameOf);
  const others = names.length - 3;
  const who = listed(
    others > 1 ? [...names.slice(0, 3), t(`${others} others`, `另外 ${others} 人`)] : names,
  );
  return t(`Open to ${who}`, `仅 ${who} 可读`);
}

export function ConfidentialMark(): ReactNode {
  return (
    <span className={classes.mark}>
      <Lock size={12} aria-hidden />
      {t('Confidential', '保密')}
    </span>
  );
}

export function Back({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Link href={href} className={classes.back}>
      <ArrowLeft size={14} aria-hidden />
      {children}
    </Link>
  );
}
