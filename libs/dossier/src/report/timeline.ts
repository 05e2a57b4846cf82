import type { Recorded } from '#event-log';
import { EXTRACTIVE } from '#models';
import type { StreamEvent } from '#task-api';
import { hasEnded } from '#tasks';
import type { TaskRecord } from '../record/task-record.js';
import type { Wording } from './edition.js';
import { markup, quiet, table, text, type Part } from './markup.js';

const MAX_DETAIL = 2000;

type Details = {
  [Type in StreamEvent['type']]?: (
    data: Extract<StreamEvent, { type: Type }>['data'],
    wording: Wording,
  ) => string | null;
};

const bookkeeping = (): null => null;

/** What to add to each type's name, or null to leave the event out. */
const DETAILS: Details = {
  'task/created': () => '',
  'task/started': () => '',
  'task/retried': () => '',
  'task/revised': ({ summary }) => summary,
  'task/forked': ({ summary }) => summary,
  'task/scoped': bookkeeping,
  'task/allotted': bookkeeping,
  'task/allotment_reached': bookkeeping,
  'task/marked_confidential': ({ reason }) => reason,
  'config/pinned': bookkeeping,
  'task/claimed': bookkeeping,
  'task/status': ({ status }, { term }) => (hasEnded(status) ? term('status', status) : null),
  'stage/start': bookkeeping,
  'stage/end': ({ summary }) => summary,
  'artifact/saved': bookkeeping,
  'agent/request': ({ purpose, request }, { say }) =>
    `${purpose} (${request.model === EXTRACTIVE ? say.notSent : request.model})`,
  'agent/response': bookkeeping,
  'agent/copied': bookkeeping,
  'agent/reused': ({ model }) => model,
  'agent/error': ({ message }) => message,
  'system/retry': ({ message }) => message,
  'tool/call': ({ tool, purpose }) => `${purpose} (${tool})`,
  'tool/result': bookkeeping,
  'tool/copied': bookkeeping,
  'tool/reused': () => '',
  'tool/error': ({ message }) => message,
  'human/approval_requested': ({ kind }, { term }) => term('gate', kind),
  'human/approval_resolved': ({ action, comment }, { say, term }) =>
    term('action', action) + (comment === undefined ? '' : say.colon + comment),
  'task/ruled': ({ approvers, needed, authorMay }, { say }) =>
    [
      say.approvalsNeeded + say.colon + String(needed),
      ...(approvers ? [say.approvers + say.colon + approvers.join(', ')] : []),
      ...(authorMay ? [] : [say.notTheAuthor]),
    ].join('\n'),
  'task/assigned': ({ owner }) => owner,
  'task/credited': ({ authors }) => authors.join(', '),
  'task/shared': ({ sharedWith }) => sharedWith.join(', '),
  'human/submitted': ({ comment = '' }) => comment,
  'human/voted': ({ comment = '' }) => comment,
  'human/commented': ({ comments }, { say }) =>
    comments
      .map(
        ({ id, quote, text }) => `${id}${quote === null ? '' : ` “${quote}”`}${say.colon}${text}`,
      )
      .join('\n'),
  'human/comment_resolved': ({ commentId, reply }, { say }) =>
    commentId + (reply === undefined ? '' : say.colon + reply),
  'delivery/scheduled': ({ at }) => at,
  'delivery/held': ({ channel, message }) => `${channel}: ${message}`,
  'delivery/released': ({ channel }) => channel,
  'delivery/skipped': ({ channel, reason = '' }) => `${channel}: ${reason}`,
  'delivery/intent': ({ channel }) => channel,
  'delivery/receipt': ({ location, draft }, { say }) =>
    draft ? `${location}\n${say.asDraft}` : location,
  'delivery/failed': ({ channel, message }) => `${channel}: ${message}`,
  'system/error': ({ message }) => message,
};

export function timeline({ events }: TaskRecord, wording: Wording): Part {
  const { say, term, time } = wording;
  const rows = events.flatMap((event) => {
    const detail = detailOf(event, wording);
    if (detail === null) return [];
    const shown = detail.length > MAX_DETAIL ? `${detail.slice(0, MAX_DETAIL)}…` : detail;
    return [[event.seq, time(event.ts), event.actor, term('event', event.type), text(shown)]];
  });
  const columns = [
    [say.number, 6],
    [say.time, 18],
    [say.who, 12],
    [say.event, 19],
    [say.details, 45],
  ] as const;
  return [markup`<p>${quiet(say.timelineAdvice)}</p>`, table(columns, rows)];
}

function detailOf({ type, data }: Recorded, wording: Wording): string | null {
  const known = DETAILS[type as StreamEvent['type']];
  if (known) return known(data as never, wording);
  // Any other type is shown field by field, so that a new feature needs no change here.
  return Object.entries(data)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join('\n');
}
