import { groupBy } from '#research';
import { freshness, latest, publication, type Task } from '#tasks';
import { hashValue } from '#text';
import { CODES, type Stage } from '../checks/codes.js';
import type { Finding } from '../checks/finding.js';
import { checkWorkflows, machinesOf } from '../checks/workflows.js';
import type { Kind } from '../kinds/kind.js';
import { findingsIn, KINDS, placeOf, placesIn } from '../kinds/kinds.js';
import { compile } from '../package/compile.js';
import { needOf, type Need, type Settings } from '../parts/cascade.js';
import { actionKeys, type Design } from '../parts/design.js';
import { designOf, evidenceHash, inputsHash } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';
import { epochOf, MOST_ATTEMPTS, repairTask, type RepairTask } from '../repair/repair-task.js';
import { adviceOn, ARCHITECTURE, CRITIC, isDeclined, isUnread } from './critiques.js';

/** What is to be done next. Where no stage can do it, `stage` is null and a person is needed. */
export interface Work {
  readonly stage: Stage | null;
  /** A node of the stage's graph. One that designs has its kind's name. */
  readonly node: string;
  readonly keys: readonly string[];
  readonly failures: readonly Finding[];
  readonly repairs: readonly RepairTask[];
}

const work = (stage: Stage | null, node: string, rest: Partial<Work> = {}): Work => ({
  stage,
  node,
  keys: [],
  failures: [],
  repairs: [],
  ...rest,
});

/** Decides from the folded task alone. Null once there is a verified package to approve. */
export function survey(task: Task, settings?: Settings): Work | null {
  const design = designOf(task);
  for (const kind of KINDS) {
    const next = dueIn(kind, task, design, settings) ?? dueAfter(kind, task, design);
    if (next) return next;
  }
  const { hash } = compile(design);
  if (latest(task, slots.package)?.content.hash !== hash) return work('integration', 'compile');
  const verification = latest(task, slots.verification)?.content;
  if (verification?.hash !== hash) return work('integration', 'verify');
  const isRendered = freshness(task, publication) === 'current';
  return (
    mend(task, 'verify', verification.findings) ??
    (isRendered ? null : work('integration', 'render'))
  );
}

function dueIn(kind: Kind, task: Task, design: Design, settings?: Settings): Work | undefined {
  const places = placesIn(design, [kind]).map((one) => ({
    ...one,
    need: needOf(task, design, one, settings),
  }));
  const needing = (need: Need): typeof places => places.filter((one) => one.need === need);
  for (const [need, node] of [
    ['design', kind.name],
    ['follow', 'follow'],
  ] as const) {
    const keys = needing(need).map(({ key }) => key);
    if (keys.length > 0) return work(kind.stage, node, { keys });
  }
  const outdated = needing('patch').map((place) => {
    const hash = hashValue([inputsHash(place, design), evidenceHash(place, design)]);
    return repairTask(task, place, `plan ${hash} ${epochOf(task)}`, []);
  });
  return attempt(outdated) ?? mend(task, kind.name, findingsIn(kind, design));
}

function dueAfter({ name }: Kind, task: Task, design: Design): Work | undefined {
  if (name === 'queries' && design.given.searches) {
    const isDone = latest(task, slots.search)?.content.queries === hashValue(design.get('queries'));
    return isDone ? undefined : work('requirement', 'retrieve');
  }
  if (name === 'behaviour') return criticise(task, design, 'architecture', [ARCHITECTURE]);
  if (name !== 'action') return undefined;
  const machines = hashValue(machinesOf(design.entities, design.actions.values()));
  return (
    criticise(task, design, 'actions', actionKeys(design.all('action'))) ??
    (latest(task, slots.machines)?.hash === machines ? undefined : work('actions', 'assemble')) ??
    mend(task, 'assemble', checkWorkflows(design))
  );
}

function criticise(task: Task, design: Design, stage: Stage, subjects: string[]): Work | undefined {
  const keys = subjects.filter((subject) => isUnread(task, subject));
  if (keys.length > 0) return work(stage, CRITIC, { keys });
  const advice = subjects.flatMap((subject) => adviceOn(task, design, subject));
  const open = tasksFor(
    task,
    CRITIC,
    advice.filter((one) => !isDeclined(task, one)),
  );
  return attempt(open.filter((one) => one.attempt <= MOST_ATTEMPTS));
}

function tasksFor(task: Task, cause: string, findings: readonly Finding[]): RepairTask[] {
  return groupBy([...findings], ({ key }) => key).flatMap((own) => {
    const place = placeOf(own[0]?.key ?? '');
    return place ? repairTask(task, place, cause, own) : [];
  });
}

function mend(task: Task, check: string, failures: readonly Finding[]): Work | undefined {
  if (failures.length === 0) return undefined;
  // No patch mends the package itself.
  return (
    attempt(tasksFor(task, `${check} ${epochOf(task)}`, failures)) ??
    work(null, 'escalate', { failures })
  );
}

/** The repairs of the earliest kind, since those may put the others' bases out of date. */
function attempt(all: readonly RepairTask[]): Work | undefined {
  const open = all.filter((one) => one.attempt <= MOST_ATTEMPTS);
  const kind = KINDS.find((one) => open.some(({ key }) => placeOf(key)?.kind === one));
  const repairs = kind ? open.filter(({ key }) => placeOf(key)?.kind === kind) : all;
  const failures = repairs.flatMap(({ findings }) => findings);
  if (!kind) return all.length > 0 ? work(null, 'escalate', { failures, repairs }) : undefined;
  return work(failures[0] ? CODES[failures[0].code].stage : kind.stage, 'repair', {
    failures,
    repairs,
  });
}
