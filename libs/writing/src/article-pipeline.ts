import { stageGraph, type Pipeline } from '#engine';
import { parseOrRefuse } from '#errors';
import { outliner } from './agents/outliner/outliner.js';
import { publisher } from './agents/publisher/publisher.js';
import { researcher } from './agents/researcher/researcher.js';
import { reviewer } from './agents/reviewer/reviewer.js';
import { rewriter } from './agents/rewriter/rewriter.js';
import { supervisor } from './agents/supervisor/supervisor.js';
import { writer } from './agents/writer/writer.js';
import { ArticleView, viewArticle } from './article/view.js';
import { ArticleRequest } from './request.js';
import { route } from './route.js';
import { articleScenario, type Scenario } from './scenario.js';
import { slots } from './slots.js';
import { outline } from './stages/outline.js';
import { plan } from './stages/plan.js';
import { research } from './stages/research.js';
import { review } from './stages/review.js';
import { rewrite } from './stages/rewrite.js';
import { supervise } from './stages/supervise.js';
import { write } from './stages/write.js';

export const articlePipeline: Pipeline = {
  target: 'article',
  agents: [supervisor, researcher, outliner, writer, reviewer, rewriter, publisher],
  scenario: articleScenario,
  schemas: { request: ArticleRequest, view: ArticleView },
  intake(fields) {
    const { sources = [], ...options } = parseOrRefuse(ArticleRequest, fields);
    const inputs = sources.map((source, index) => {
      const id = String(index + 1);
      return { slot: slots.source(id), content: { id, ...source } };
    });
    return { options, inputs };
  },
  advance: stageGraph(
    { supervisor: supervise, research, outline, write, review, rewrite, publish: plan },
    ({ task, scenario }) => route(task, scenario as Scenario),
  ),
  view: viewArticle,
};
