import { z } from 'zod';
import type { ForkChanges, ForkPlan } from '#engine';
import { parseOrRefuse } from '#errors';
import { formWords } from '#rest';
import { latest, type Task } from '#tasks';
import { agents } from './agents/agents.js';
import { STAGES } from './checks/codes.js';
import { ARCHITECTURE, subjectsIn } from './flow/critiques.js';
import { placeOf } from './kinds/kinds.js';
import { designOf } from './parts/read-design.js';
import { slots } from './parts/slots.js';

export const Options = z.strictObject({
  language: z
    .enum(['zh', 'en'])
    .optional()
    .meta(
      formWords(
        ['Language of the labels', "By default, the request's language."],
        ['名称所用语言', '默认与需求描述的语言相同。'],
      ),
    ),
});

/** Another brief or language is another system. Another prompt or model redoes what it made. */
export function planFork(task: Task, { brief, fields, roles }: ForkChanges): ForkPlan {
  const design = designOf(task);
  const { language } = parseOrRefuse(Options, fields);
  const isAnother =
    brief !== task.brief || (language ?? design.given.language) !== design.given.language;
  const parts = [...task.artifacts.keys()]
    .flatMap((key) => placeOf(key) ?? [])
    .filter(
      ({ kind, key }) =>
        !latest(task, slots.part(key))?.content.held && (isAnother || roles.has(kind.agent.role)),
    );
  const critiques = subjectsIn(design).filter((subject) =>
    roles.has((subject === ARCHITECTURE ? agents.architectureCritic : agents.actionCritic).role),
  );
  const touched = [
    ...parts.map(({ kind }) => kind.stage),
    ...critiques.map((subject) => (subject === ARCHITECTURE ? 'architecture' : 'actions')),
  ];
  const first = STAGES.findIndex((stage) => touched.includes(stage));
  return {
    options: { ...task.options, ...(language && { language }) },
    stages: first < 0 ? [] : STAGES.slice(first),
    outdated: [...parts.map(({ key }) => slots.part(key)), ...critiques.map(slots.critique)],
    withheld: [],
    resets: [],
    edit: null,
  };
}
