import type { Command } from '@nestjs/cqrs';
import type { Principal } from '#access';
import { REPAIR_GATE, type DesignView } from '#blueprint';
import { parseOrRefuse } from '#errors';
import type { PublicationView } from '#publishing';
import { Approve, ChangeSignoff, Verdict, type Receipt } from '#task-api';
import {
  barTo,
  DELIVERY_UNKNOWN,
  isDeliveryGate,
  MANUAL_DELIVERY,
  PUBLISH,
  refusalFor,
} from '#tasks';
import { EditArticle, OUTLINE, openFindingIds } from '#writing';
import { planLines } from '../plan/lines.js';
import { printable, tell } from '../terminal.js';
import { answerProposal, describeDesign } from './blueprint.js';
import type { ArticleTask } from './follow.js';
import type { Answer, Questions } from './questions.js';

export interface Manner {
  readonly yes?: boolean;
  readonly json?: boolean;
}

const QUESTIONS: Readonly<Record<string, string>> = {
  [OUTLINE]: 'Write to this outline?',
  [PUBLISH]: 'Publish this?',
  [REPAIR_GATE]: 'Try more repairs?',
  budget: 'Double the token budget and go on?',
  [DELIVERY_UNKNOWN]: 'Count it as published, or send it?',
  [MANUAL_DELIVERY]: 'Have you published it?',
};

/** Shows what the open gate is about and asks. Null leaves the gate open. */
export async function answerGate(
  task: ArticleTask,
  publication: PublicationView,
  questions: Questions,
  caller: Principal,
  manner: Manner,
  design: DesignView | null,
): Promise<Command<Receipt> | null> {
  const { id, approval, article } = task;
  if (!approval) return null;
  const { kind, note, blocker } = approval;
  if (design?.proposal?.preview && !manner.yes) {
    return answerProposal(id, design.proposal, design.proposal.preview, questions, caller);
  }
  const bar = barTo('approve', task.signoff, caller);
  const isToSubmit = bar === 'not_submitted';
  if (bar && !isToSubmit) {
    tell(refusalFor(bar).message);
    return null;
  }
  if (kind === OUTLINE) tell(describeOutline(task));
  else if (kind !== 'budget')
    showDraft(design ? describeDesign(design) : (article?.markdown ?? ''), manner);
  if (kind === PUBLISH) for (const line of planLines(publication)) tell(line);
  for (const line of [note, blocker]) if (line) tell(line);
  // An escalation's note lists its findings. The publish gate's blocker only counts them.
  for (const { severity, message, waiver } of kind === PUBLISH ? (article?.findings ?? []) : []) {
    if (!waiver) tell(`${severity === 'minor' ? 'Note' : 'Serious'}: ${message}`);
  }

  const aboutText = kind !== 'budget' && !isDeliveryGate(kind);
  const findingIds = kind === OUTLINE || !aboutText ? [] : openFindingIds(task);
  if (blocker && publication.problems.length > 0) {
    tell(`To mend the plan, see: imprimatur plan ${id} --help`);
    return null;
  }
  const verdict = (answer: Answer): Command<Receipt> => {
    const { action, ...data } = parseOrRefuse(Verdict, { approvalId: approval.id, ...answer });
    return isToSubmit && action === 'approve'
      ? new ChangeSignoff(id, { type: 'Submit', data }, caller)
      : new Approve(id, { action, ...data }, caller);
  };
  // --yes stands for approving what passed. It waives nothing, spends nothing more, and does
  // not vouch that anyone has read the draft.
  if (manner.yes) {
    if (isToSubmit) tell(refusalFor(bar).message);
    const passed = !isToSubmit && findingIds.length === 0 && (kind === OUTLINE || kind === PUBLISH);
    return passed ? verdict({ action: 'approve', comment: 'Given in advance, with --yes' }) : null;
  }

  const usual = isToSubmit ? 'Submit this to the approvers?' : (QUESTIONS[kind] ?? 'Go on?');
  const question = findingIds.length > 0 ? 'Waive these findings?' : usual;
  const answer = await questions.atGate(question, aboutText);
  if (kind === MANUAL_DELIVERY && answer?.action === 'approve') {
    const location = await questions.ask('At what URL? ');
    return location ? verdict({ ...answer, location }) : null;
  }
  if (kind === DELIVERY_UNKNOWN && answer?.action === 'approve') {
    const typed = await questions.ask('Type where it was published, or "send" to send it now: ');
    if (typed === '') return null;
    return verdict(/^send$/i.test(typed) ? answer : { ...answer, location: typed });
  }
  if (answer?.action !== 'approve' || findingIds.length === 0) return answer && verdict(answer);
  const reason = await questions.ask('For what reason? ');
  return reason ? new EditArticle(id, 'WaiveFindings', { findingIds, reason }, caller) : null;
}

function describeOutline({ outline }: ArticleTask): string {
  const sections = (outline?.sections ?? []).flatMap(({ heading, keyPoints, length }, index) => [
    `${index + 1}. ${heading} (${length})`,
    ...keyPoints.map((point) => `   - ${point}`),
  ]);
  return ['', outline?.title, ...sections, ''].join('\n');
}

function showDraft(markdown: string, { json, yes }: Manner): void {
  if (json) return yes ? undefined : tell(`\n${markdown}`);
  tell('');
  process.stdout.write(process.stdout.isTTY ? `${printable(markdown)}\n` : markdown);
}
