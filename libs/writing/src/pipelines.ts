import { judge } from '#citations';
import { stageGraph, type Pipeline } from '#engine';
import { parseOrRefuse } from '#errors';
import { leadEditor } from './agents/lead-editor/lead-editor.js';
import { outliner } from './agents/outliner/outliner.js';
import { planner } from './agents/planner/planner.js';
import { publisher } from './agents/publisher/publisher.js';
import { researcher } from './agents/researcher/researcher.js';
import { reviewer } from './agents/reviewer/reviewer.js';
import { rewriter } from './agents/rewriter/rewriter.js';
import { selector } from './agents/selector/selector.js';
import { supervisor } from './agents/supervisor/supervisor.js';
import { writer } from './agents/writer/writer.js';
import { ArticleView } from './article/view-schema.js';
import { viewArticle } from './article/view.js';
import { ArticleFork, planFork } from './forks/plan-fork.js';
import { ArticleRequest, checkOptions } from './request.js';
import { route } from './route.js';
import { scenarios, type Scenario } from './scenarios.js';
import { slots } from './slots.js';
import { lead } from './stages/lead.js';
import { outline } from './stages/outline.js';
import { plan } from './stages/plan.js';
import { research } from './stages/research.js';
import { review } from './stages/review.js';
import { rewrite } from './stages/rewrite.js';
import { supervise } from './stages/supervise.js';
import { write } from './stages/write.js';

/** One graph serves every target: which stages run is up to the pinned scenario's roles. */
const advance = stageGraph(
  { supervisor: supervise, research, outline, write, review, rewrite, lead, publish: plan },
  ({ task, scenario }) => route(task, scenario as Scenario),
);

function pipelineFor(scenario: Scenario): Pipeline {
  const { id, label, roles, confirmOutline, length, layout } = scenario;
  return {
    target: id,
    listing: {
      label: label.en,
      labels: label,
      stages: roles,
      defaults: { confirmOutline, targetLength: length },
    },
    agents: [
      supervisor,
      planner,
      selector,
      researcher,
      outliner,
      writer,
      judge,
      reviewer,
      rewriter,
      leadEditor,
      publisher,
    ],
    scenario,
    schemas: { request: ArticleRequest, view: ArticleView },
    intake(fields) {
      const { sources = [], ...options } = parseOrRefuse(ArticleRequest, fields);
      checkOptions(options, scenario);
      const inputs = sources.map((source, index) => {
        const sourceId = String(index + 1);
        return { slot: slots.source(sourceId), content: { id: sourceId, ...source } };
      });
      return { options, inputs };
    },
    advance,
    view: (task, extractive) => viewArticle(task, layout, extractive),
    text: (task, extractive) => viewArticle(task, layout, extractive).article?.markdown ?? null,
    forking: { request: ArticleFork, plan: planFork },
  };
}

export const writingPipelines: readonly Pipeline[] = scenarios.map(pipelineFor);
