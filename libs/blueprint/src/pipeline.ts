import type { Pipeline } from '#engine';
import { parseOrRefuse } from '#errors';
import { GivenSources, sourceInputs } from '#research';
import { formWords } from '#rest';
import { latest } from '#tasks';
import { agents } from './agents/agents.js';
import { STAGES } from './checks/codes.js';
import { toJson } from './exports/json.js';
import { slots } from './parts/slots.js';
import { Options, planFork } from './plan-fork.js';
import { BLUEPRINT } from './target.js';
import { BlueprintView, viewBlueprint } from './views/system.js';

const Request = Options.extend({
  sources: GivenSources.meta(
    formWords(
      ['Sources', 'Optional. Manuals or notes on the work that the system is for.'],
      ['资料', '可选。与该系统的业务有关的手册或说明。'],
    ),
  ),
});

export const blueprintPipeline: Pipeline = {
  target: BLUEPRINT,
  family: BLUEPRINT,
  needsModel: true,
  listing: {
    label: 'System blueprint',
    labels: { en: 'System blueprint', zh: '系统蓝图' },
    description: 'Entities, actions, roles and pages, checked for consistency.',
    stages: STAGES,
    defaults: {},
  },
  agents: Object.values(agents),
  scenario: null,
  schemas: { request: Request, view: BlueprintView },
  intake(fields) {
    const { sources = [], ...options } = parseOrRefuse(Request, fields);
    return { options, inputs: sourceInputs(sources) };
  },
  // On first use, because LangGraph is slow to load and most commands run no task.
  advance: async (run) => (await import('./flow/graph.js')).advance(run),
  view: viewBlueprint,
  text(task) {
    const built = latest(task, slots.package);
    return built ? toJson(built.content) : null;
  },
  forking: { request: Options, plan: planFork },
};
