import { pipelineOf, type Craft, type Player, type ScenarioEntry } from '#catalog';
import { stageGraph, type Pipeline } from '#engine';
import { parseOrRefuse } from '#errors';
import { sourceInputs } from '#research';
import { ArticleView, NO_ARTICLE } from './article/view-schema.js';
import { viewArticle } from './article/view.js';
import { defaults, defaultShelf } from './craft/defaults.js';
import { agentsOf, briefFor } from './craft/prompts.js';
import { settleScenario, termsFor } from './craft/settle-scenario.js';
import { draftInputs } from './exchange/drafts.js';
import { ArticleFork, planFork } from './forks/plan-fork.js';
import { raiseStandards } from './forks/standards.js';
import { ArticleRequest, checkOptions } from './request.js';
import { route } from './route.js';
import type { Scenario } from './scenario.js';
import { cite } from './stages/cite.js';
import { lead } from './stages/lead.js';
import { lookup } from './stages/lookup.js';
import { outline } from './stages/outline.js';
import { plan } from './stages/plan.js';
import { research } from './stages/research.js';
import { review } from './stages/review.js';
import { rewrite } from './stages/rewrite.js';
import { supervise } from './stages/supervise.js';
import { transform } from './stages/transform.js';
import { write } from './stages/write.js';

/** One graph serves every target: which stages run is up to the pinned scenario's roles. */
const advance = stageGraph(
  {
    supervisor: supervise,
    lookup,
    research,
    cite,
    outline,
    write,
    transform,
    review,
    rewrite,
    lead,
    publish: plan,
  },
  ({ task, scenario }) => route(task, scenario as Scenario),
);

function compile(entry: ScenarioEntry, players: ReadonlyMap<string, Player>): Pipeline {
  const scenario = settleScenario(entry, players);
  const { label, labelZh, description } = entry;
  return {
    target: entry.id,
    listing: {
      label,
      labels: { en: label, zh: labelZh ?? label },
      description,
      stages: scenario.roles,
      defaults: { confirmOutline: scenario.confirmOutline, targetLength: scenario.length },
    },
    terms: termsFor(entry, players, scenario),
    agents: agentsOf(entry, players),
    scenario,
    schemas: { request: ArticleRequest, view: ArticleView },
    intake(fields) {
      const { sources = [], draft, ...options } = parseOrRefuse(ArticleRequest, fields);
      checkOptions(options, scenario);
      const inputs = sourceInputs(sources);
      if (draft === undefined) return { options, inputs };
      const { language, inputs: texts } = draftInputs(draft, scenario, options.language);
      return {
        options: { ...options, language },
        inputs: [...inputs, ...texts],
        hasSources: inputs.length > 0,
      };
    },
    advance,
    view: viewArticle,
    blankView: NO_ARTICLE,
    text: (task, extractive) => viewArticle(task, extractive).article?.markdown ?? null,
    forking: {
      request: ArticleFork,
      plan: planFork,
      standards: (pinned, present) => raiseStandards(pinned as Scenario, present as Scenario),
    },
  };
}

export const writingPipelines: readonly Pipeline[] = defaults.scenario.map((entry) =>
  pipelineOf({ compile }, defaultShelf, entry),
);

export const writingCraft: Craft = {
  defaults,
  base: writingPipelines[0] as Pipeline,
  tools: [
    { name: 'rag_search', description: 'Searches the knowledge bases that the task may read.' },
    { name: 'web_search', description: 'Searches the web and reads pages, if the task may.' },
  ],
  briefFor,
  compile,
};
