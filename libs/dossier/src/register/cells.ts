import type { Wording } from '../report/edition.js';
import type { Item } from './items.js';

export const COLUMNS = [
  'publishedAt',
  'article',
  'channel',
  'location',
  'approvers',
  'waivers',
  'sha256',
  'task',
  'dossier',
  'erased',
] as const;

export type Cells = Partial<Record<(typeof COLUMNS)[number], string>>;

/** A publication in words, as both the spreadsheet and the page show it. */
export function cellsOf(item: Item, { say, time }: Wording): Cells {
  const act = ({ by, at }: { by: string; at: string }): string => `${by} (${time(at)})`;
  const common = { publishedAt: time(item.publishedAt), task: item.taskId };
  if (item.erased) {
    const erased = `${act(item.erased)}${say.colon}${item.erased.reason}`;
    return { ...common, article: `[${say.erased}]`, erased };
  }
  const { title, channel, location, sha256, dossier } = item;
  return {
    ...common,
    article: title,
    channel,
    location: item.draft ? `${location}\n${say.asDraft}` : location,
    sha256,
    dossier,
    approvers: item.approvers.map(act).join('\n'),
    waivers: item.waivers.map((one) => `${act(one)}${say.colon}${one.reason}`).join('\n'),
  };
}
