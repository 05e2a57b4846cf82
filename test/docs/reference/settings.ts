import type { z } from 'zod';
import { Variables } from '#config';
import { code, described, groupedTables, page } from './markdown.js';

/** A setting belongs to the first that matches. */
const GROUPS: readonly (readonly [string, RegExp])[] = [
  ['Models', /^LLM_|^TASK_TOKEN/],
  ['Access', /^(ADMIN|SIGN_IN|SESSION|RATE|TRUST|OIDC)_/],
  ['Proof and retention', /^(SECRET|SIGNING|CHECKPOINT|RETENTION)_/],
  ['MySQL', /^MYSQL_/],
  ['Load and workers', /^(REDIS|LEASE|SHUTDOWN|MAX|WORKER|TASK|BATCH)_/],
  ['Monitoring', /^(LOG|METRICS|OTEL|LANGSMITH|TRACE)_/],
  ['Documents', /^(PARSER|MINERU)_/],
  ['Retrieval', /^(EMBEDDING|RERANK|MILVUS|RETRIEVAL)_/],
  ['Web research', /^(WEB|RESEARCH|FETCH)_/],
  ['MCP tools', /^MCP_/],
  ['Channels', /^(WORDPRESS|WECHAT|WEBHOOK|CHANNEL)_/],
  ['Notices', /^NOTICE_/],
  ['Proxy', /_PROXY$/],
];

const VARIANT = /^INTERNAL_LLM_|^LLM_.+_(FAST|STRONG)$/;

/** A range or a choice, in the words with which a wrong value is refused. */
function valuesOf(schema: z.ZodType): string {
  const complaint = schema.safeParse('?').error?.issues[0]?.message ?? '';
  const pattern = /^must be (?:a (?:whole )?number from (.+)|one of (.+)|((?:\S+, )*\S+ or \S+))$/;
  return pattern.exec(complaint)?.slice(1).find(Boolean) ?? '';
}

function defaultOf(schema: z.ZodType): string {
  const value = schema.parse(undefined);
  return typeof value === 'object' || value === undefined
    ? ''
    : code(typeof value === 'string' ? value : JSON.stringify(value));
}

export function settingsPage(): string {
  const rows = Object.entries<z.ZodType>(Variables.shape)
    .filter(([name]) => !VARIANT.test(name))
    .map(([name, schema]) => ({
      group: GROUPS.find(([, pattern]) => pattern.test(name))?.[0] ?? 'Server',
      cells: [code(name), described(name, schema.description), valuesOf(schema), defaultOf(schema)],
    }));
  return page(
    'Settings',
    '[Configuration](../configuration.md) says where settings come from, and how to set those of ' +
      'a model for one tier (`_FAST`, `_STRONG`) or for confidential tasks (`INTERNAL_`).',
    ...groupedTables(['Setting', 'Meaning', 'Values', 'Default'], rows),
  );
}
