export { articlePipeline } from './article-pipeline.js';
export type { ArticleView } from './article/view.js';
