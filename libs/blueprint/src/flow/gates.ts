import type { GateRequest } from '#engine';
import { latest, publication, PUBLISH, required, type Task } from '#tasks';
import { count, shortened } from '#text';
import { openProposal } from '../editing/proposals.js';
import { designOf } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import { MOST_ATTEMPTS, REPAIR_GATE } from '../repair/repair-task.js';
import { adviceOn, subjectsIn } from './critiques.js';
import type { Work } from './survey.js';

const MOST_LISTED = 10;

function listed(heading: string, lines: readonly string[]): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  return [
    [heading, ...lines.slice(0, MOST_LISTED).map((one) => shortened(one, 400)), ...more].join(
      '\n- ',
    ),
  ];
}

function onProposal(task: Task): string[] {
  const proposal = openProposal(task);
  if (!proposal) return [];
  const asked = `“${shortened(proposal.instruction, 200)}”`;
  const keys = proposal.changes.map(({ key }) => key).join(', ');
  return [
    proposal.refusal
      ? `The request ${asked} changed nothing: ${proposal.refusal}.`
      : `The request ${asked} would change ${keys}. It is not applied until someone confirms it.`,
  ];
}

export function publishGate(task: Task): GateRequest {
  const [built, design] = [required(task, slots.package), designOf(task)];
  const advice = subjectsIn(design).flatMap((subject) => adviceOn(task, design, subject));
  const failed = latest(task, slots.search)?.content.problems.filter((one) => one.failed) ?? [];
  const verification = required(task, slots.verification);
  const { unproven } = verification.content;
  const notes = [
    ...onProposal(task),
    ...listed('The dry run completed none of these actions, so they may never succeed:', unproven),
    ...listed(
      "A critic's remarks that were not acted on:",
      advice.map(({ key, message }) => `${key}: ${message}`),
    ),
    ...listed(
      'Research went on without these:',
      failed.map(({ tool, message }) => `${tool} failed: ${message}`),
    ),
  ];
  return {
    kind: PUBLISH,
    title: built.content.name,
    note: notes.join('\n') || undefined,
    covers: [required(task, publication), built, verification],
  };
}

export function repairGate(
  task: Task,
  { failures, repairs }: Pick<Work, 'failures' | 'repairs'>,
): GateRequest {
  const faults = [
    ...failures.map(({ key, path, message }) => `${key} ${path}: ${message}`),
    ...repairs.flatMap(({ key, findings }) =>
      findings.length > 0 ? [] : `${key}: It is out of line with its plan.`,
    ),
  ];
  const keys = new Set([...failures, ...repairs].map(({ key }) => key));
  const heading = `These remain after ${count(MOST_ATTEMPTS, 'attempt')} at a patch. Edit the artifacts, or approve for more attempts.`;
  return {
    kind: REPAIR_GATE,
    title: designOf(task).get('skeleton')?.name ?? shortened(task.brief, 80),
    note: [...onProposal(task), ...listed(heading, faults)].join('\n'),
    covers: [...keys].map((key) => required(task, { key })),
  };
}
