export { openFindingIds, type ArticleView } from './article/view-schema.js';
export { isInLanguage } from './draft/wording-checks.js';
export { EditArticle } from './editing/edit-article.js';
export type { Source } from './evidence.js';
export { OUTLINE } from './gates.js';
export { writingPipelines } from './pipelines.js';
export { slots } from './slots.js';
export { WritingModule } from './writing.module.js';
export { MAX_SOURCE_FILE_BYTES } from './request.js';
