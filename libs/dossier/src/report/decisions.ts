import { PUBLISH } from '#tasks';
import type { Approval } from '../record/approvals.js';
import type { Waiver } from '../record/article.js';
import type { TaskRecord } from '../record/task-record.js';
import type { Wording } from './edition.js';
import { code, lines, markup, quiet, table, text, type Part } from './markup.js';
import { act, findingName, revisionName } from './names.js';

export function waivers(record: TaskRecord, wording: Wording): Part {
  const { say } = wording;
  if (record.waivers.length === 0) return markup`<p>${say.noWaivers}</p>`;
  const finding = ({ id, sentence, inForce, ...about }: Waiver['findings'][number]): Part =>
    lines([
      sentence !== null && `“${sentence}”`,
      about.code === null ? code(id) : findingName(about.code, about.message, wording),
      !inForce && markup`<em>${say.lapsed}</em>`,
    ]);
  return table(
    [
      [say.waivedBy, 22],
      [say.reason, 28],
      [say.finding, 50],
    ],
    record.waivers.flatMap((waiver) =>
      waiver.findings.map((one) => [act(waiver, wording), text(waiver.reason), finding(one)]),
    ),
  );
}

export function approvals(record: TaskRecord, wording: Wording): Part {
  const { say, term, time } = wording;
  if (record.approvals.length === 0) return markup`<p>${say.noApprovals}</p>`;
  const question = ({ kind, requestedAt }: Approval): Part =>
    lines([term('gate', kind), quiet(time(requestedAt))]);
  const covered = ({ covers, note }: Approval): Part => [
    lines(
      covers.map(({ file, hash, ...which }) => {
        const name = revisionName(which, wording);
        return markup`${file ? markup`<a href="./${file}">${name}</a>` : name} ${quiet(code(hash))}`;
      }),
    ),
    note !== null && text(quiet(note)),
  ];
  return table(
    [
      [say.question, 22],
      [say.decision, 28],
      [say.covers, 50],
    ],
    record.approvals.map((one) => [question(one), outcome(one, record, wording), covered(one)]),
  );
}

function outcome(approval: Approval, { task, published }: TaskRecord, wording: Wording): Part {
  const { say, term } = wording;
  const { approvalId, kind, answers } = approval;
  if (answers.length === 0) {
    return task.gate?.approvalId === approvalId ? say.waiting : quiet(say.withdrawn);
  }
  const isUnused =
    kind === PUBLISH &&
    answers.at(-1)?.action === 'approve' &&
    !published.some(({ receipt }) => receipt.approvalId === approvalId);
  return lines([
    ...answers.flatMap((answer) => [
      markup`<strong>${term('action', answer.action)}</strong>`,
      act(answer, wording),
      answer.comment !== null && text(answer.comment),
    ]),
    isUnused && markup`<em>${say.unused}</em>`,
  ]);
}
