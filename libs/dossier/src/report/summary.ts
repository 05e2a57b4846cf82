import { DELIVERY_UNKNOWN } from '#tasks';
import { ofType } from '../record/events.js';
import type { Receipt } from '../record/receipts.js';
import type { TaskRecord } from '../record/task-record.js';
import type { Wording } from './edition.js';
import { code, facts, fileLink, lines, markup, note, quiet, text, warning } from './markup.js';
import type { Part } from './markup.js';
import { act } from './names.js';

/** The answers that an auditor came for. The sections after it show the working. */
export function summary(record: TaskRecord, wording: Wording): Part {
  const { task, events, published, models, extractive, waivers, edits } = record;
  const { say, term } = wording;
  const [[created], origin] = [events, task.forkedFrom];
  const failure = task.status === 'failed' && ofType(events, 'system/error').at(-1)?.data.message;
  const waived = waivers.flatMap(({ by, findings }) =>
    findings.filter(({ inForce }) => inForce).map(() => by),
  );
  const open = record.article?.findings.filter((one) => one.severity === 'serious' && !one.waiver);
  const tally = (people: readonly string[]): string =>
    people.length === 0 ? say.none : `${people.length} (${[...new Set(people)].join(say.comma)})`;
  const writers = [
    models.length > 0 && `${say.byModel}${say.colon}${models.join(say.comma)}`,
    extractive && say.byExtraction,
  ];
  return [
    published.map(({ receipt }) => publication(receipt, wording)),
    isUnconfirmed(record)
      ? warning(say.unconfirmed)
      : published.length === 0 && note(say.notPublished),
    facts([
      [say.writtenBy, writers.some(Boolean) ? lines(writers) : say.nothingWritten],
      [say.waivedFindings, tally(waived)],
      [say.openFindings, open?.length || null],
      [say.editedByPeople, tally(edits.map(({ by }) => by))],
      [say.status, lines([term('status', task.status), failure && quiet(failure)])],
      [say.brief, text(task.brief)],
      [say.createdBy, created && act({ by: created.actor, at: created.ts }, wording)],
      [
        say.forkedFrom,
        origin &&
          lines([[code(origin.taskId), ` (${say.event} ${origin.seq})`], quiet(say.forkAdvice)]),
      ],
      [say.task, markup`${code(record.id)} ${quiet(task.target)}`],
    ]),
  ];
}

function publication(receipt: Receipt, wording: Wording): Part {
  const { say, term, time } = wording;
  const approvers = receipt.approvers.map((one) => [
    act(one, wording),
    one.comment !== null && text(one.comment),
  ]);
  const same = `${say.sameAsApproved} (${say.revision} ${receipt.revision})`;
  const rows = facts([
    [say.publishedAt, markup`<strong>${time(receipt.at)}</strong>`],
    [say.channel, term('channel', receipt.channel)],
    [say.location, lines([code(receipt.location), receipt.draft && quiet(say.asDraft)])],
    [say.confirmedBy, receipt.confirmedBy && lines([receipt.confirmedBy, quiet(say.noReceipt)])],
    [say.approvedBy, lines(approvers)],
    [say.publishedText, lines([same, fileLink(receipt.file)])],
    [say.sha256, code(receipt.sha256)],
  ]);
  return markup`<div class="published">${rows}</div>`;
}

function isUnconfirmed({ task, events, published }: TaskRecord): boolean {
  const hasReceipt = (name: string | undefined): boolean =>
    published.some(({ receipt }) => name === undefined || receipt.channel === name);
  const isDoubted = ofType(events, 'human/approval_requested').some(
    ({ data }) => data.kind === DELIVERY_UNKNOWN && !hasReceipt(data.channel),
  );
  if (isDoubted) return true;
  return [...task.deliveries.values()].some(
    ({ state, attempts, failures }) => state !== 'delivered' && failures < attempts,
  );
}
