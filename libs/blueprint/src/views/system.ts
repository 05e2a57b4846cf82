import { z } from 'zod';
import { groupBy, listSources, ResearchView, sourcesOf } from '#research';
import { latest, type Task } from '#tasks';
import { designOf } from '../parts/read-design.js';
import { slots } from '../parts/slots.js';

const Labelled = z.object({ id: z.string(), label: z.string() });

export const System = z
  .object({
    name: z.string(),
    purpose: z.string(),
    modules: z.array(Labelled.extend({ entities: z.array(Labelled) })),
    roles: z.array(Labelled),
    actions: z.int(),
    version: z.int().nullable().describe('Of the latest package. Null until one is compiled.'),
    hash: z.string().nullable(),
  })
  .meta({ id: 'BlueprintSystem' });
export type System = z.infer<typeof System>;

export const BlueprintView = ResearchView.extend({
  blueprint: System.nullable()
    .optional()
    .describe('Only in a blueprint task. Null until it has a skeleton.'),
});
export type BlueprintView = z.infer<typeof BlueprintView>;

export function systemOf(task: Task, design = designOf(task)): System | null {
  const skeleton = design.get('skeleton');
  if (!skeleton) return null;
  const groups = groupBy(skeleton.entities, ({ module }) => module);
  const built = latest(task, slots.package);
  return {
    name: skeleton.name,
    purpose: skeleton.purpose,
    modules: skeleton.modules.map((module) => ({
      ...module,
      entities: (groups.find(([first]) => first?.module === module.id) ?? []).map(
        ({ id, label }) => ({
          id,
          label: design.entities.get(id)?.label ?? label,
        }),
      ),
    })),
    roles: skeleton.roles,
    actions: design.plannedActions.size,
    version: built?.revision ?? null,
    hash: built?.content.hash ?? null,
  };
}

export const viewBlueprint = (task: Task): BlueprintView => ({
  sources: listSources(sourcesOf(task).map(({ content }) => content)),
  researchProblems: latest(task, slots.search)?.content.problems ?? [],
  blueprint: systemOf(task),
});
