import { inParallel, takeTurn, type Run } from '#engine';
import { required, type Task } from '#tasks';
import { reviewer, type Critique } from '../agents/reviewer/reviewer.js';
import { describeAssignment } from '../agents/variables.js';
import { checkAgainstOriginal } from '../derive/check-figures.js';
import { originalIn } from '../derive/original.js';
import { citedIds } from '../draft/markers.js';
import { sentencesOf } from '../draft/sentences.js';
import { membersOf, type Scenario } from '../scenario.js';
import { assignmentOf, cardsOf, pick, slots, type PlannedSection } from '../slots.js';
import { checkCitations, type Checked } from './citation-checks.js';
import { DIMENSIONS } from './codes.js';
import { critiqueOf, objectionsOf } from './critique.js';
import { finding, penalty, scoresBy } from './findings.js';
import type { Draft, Finding, Scores, Support } from './findings.js';
import { checkGlossary, checkRules } from './house-checks.js';
import { checkWording } from './section-checks.js';
import { isUnexplained, NO_REASON } from './unexplained.js';

export interface Assessment {
  readonly draft: Draft;
  readonly findings: Finding[];
  readonly scores: Scores;
  readonly support: (Support | null)[];
}

/** The model scores from 1 to 5. */
const PER_POINT = 20;
const NO_OPINION: Critique = { facts: 5, structure: 5, style: 5, findings: [] };

/** Reviews one text of a section. Its calls depend on nothing else, so none is paid for twice. */
export async function assess(
  run: Run,
  task: Task,
  section: PlannedSection,
  markdown: string,
): Promise<Assessment> {
  await takeTurn();
  const [assignment, cards] = [assignmentOf(task), cardsOf(task)];
  const draft = { id: section.id, markdown, sentences: sentencesOf(markdown) };
  const subject = { assignment, heading: section.heading, keyPoints: section.keyPoints };
  const scenario = run.scenario as Scenario;
  const [reading, members] = [{ run, task, subject, draft }, membersOf(scenario, 'review')];
  const custom = members.filter(({ id }) => id !== reviewer.role);
  // None needs another's answer, so they all wait side by side.
  const checking = checkCitations(run, draft, cards);
  const asking = custom.length < members.length ? critiqueOf(reading) : Promise.resolve(NO_OPINION);
  const objecting = inParallel(custom, (member) => objectionsOf(reading, member));
  await inParallel<Promise<unknown>, unknown>([checking, asking, objecting], (work) => work);
  const checked = await checking;
  const support = checked.map((one) => one.support);
  const byProgram = [
    ...checked.flatMap((one) => one.findings),
    ...checkWording(draft, support, assignment),
  ];
  const { passScore, glossary = [], layout } = scenario;
  const cited = pick(cards, citedIds(markdown)).map(({ text }) => text);
  const shown = [reviewer.prompt.system, describeAssignment(assignment), section.heading, ...cited];
  const weighed = weigh(draft, byProgram, checked, await asking, passScore, shown.join('\n'));
  const original = originalIn(task);
  const { title, sections } = required(task, slots.outline).content;
  const lines = [
    section.id === sections[0]?.id && layout !== 'plain' ? title : '',
    section.heading,
  ];
  // These have a severity of their own, and take nothing off the built-in review's scores.
  const byHouse = [
    ...(original ? checkAgainstOriginal(original, draft, cards) : []),
    ...checkGlossary(glossary, draft, { support, cards, language: assignment.language }),
    ...members.flatMap((member) => checkRules(member, draft, lines)),
    ...(await objecting).flat(),
  ];
  return { draft, support, scores: weighed.scores, findings: [...weighed.findings, ...byHouse] };
}

/**
 * The program's findings stand. The model's count unless the program knows better.
 * `shown` is what the model was given to read besides the draft.
 */
export function weigh(
  draft: Draft,
  byProgram: readonly Finding[],
  checked: readonly Checked[],
  critique: Critique,
  passScore: number,
  shown = '',
): Pick<Assessment, 'findings' | 'scores'> {
  const isVerbatim = (sentence: number | null): boolean =>
    (sentence === null ? checked : checked.slice(sentence - 1, sentence)).every(
      ({ support }) => support?.label === 'quoted',
    );
  const raised = critique.findings.map((one): Finding =>
    isUnexplained(one, critique.findings, `${draft.markdown}\n${shown}`)
      ? { ...finding(draft, one.code, one.sentence, ...NO_REASON), unexplained: true }
      : finding(draft, one.code, one.sentence, one.problem),
  );
  const findings = [
    ...byProgram,
    ...raised.filter(({ dimension, sentence }) => dimension !== 'facts' || !isVerbatim(sentence)),
  ];
  // The scores of a reviewer that explained none of its complaints are no guide to a rewrite either.
  const isNoise = raised.length > 0 && raised.every(({ unexplained }) => unexplained);

  const scores = scoresBy((dimension) => {
    const given = dimension === 'facts' && isVerbatim(null) ? 100 : critique[dimension] * PER_POINT;
    const own = findings.filter((one) => one.dimension === dimension);
    return Math.max(0, Math.min(given, 100 - penalty(own)));
  });
  // A failing score is made a finding, so that it too has a repair and can be waived.
  for (const dimension of DIMENSIONS) {
    const explained = findings.some(
      (one) => one.dimension === dimension && one.severity === 'serious',
    );
    if (scores[dimension] >= passScore || explained) continue;
    const message = `It scores ${scores[dimension]} for ${dimension}, and needs ${passScore}.`;
    const messageZh = `得分 ${scores[dimension]}，需达到 ${passScore}。`;
    const low = finding(draft, `low_${dimension}_score`, null, message, messageZh);
    findings.push(isNoise ? { ...low, unexplained: true } : low);
  }
  return { findings, scores };
}
