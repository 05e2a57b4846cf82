import type { Manuscript } from './model.js';

export { Allowance } from './allowance.js';
export { ADDED_STYLES, CODE_STYLE } from './docx/style-names.js';
export { escapeHtml } from './html/elements.js';
export { toHtml } from './html/to-html.js';
export { toPost } from './html/to-post.js';
export { alignmentIn, parseBlocks, parseRuns } from './markdown/parse.js';
export { readMarkdown } from './markdown/read-markdown.js';
export { toMarkdown } from './markdown/to-markdown.js';
export { writeBlocks } from './markdown/write.js';
export { metadataOf, noticesOf, WORDS } from './marks.js';
export { isAddress, plainOf, stretches, textOf } from './model.js';
export type { Block, Content, Figure, Manuscript, Origin, Run, Runs } from './model.js';
export { originIn, type Reading } from './reading.js';
export { clean, tidy, tidyRuns } from './tidy.js';

/** Slow for a long text, so a server has a worker do it. The package is loaded on first use. */
export const toDocx = async (manuscript: Manuscript): Promise<Uint8Array> =>
  (await import('./docx/to-docx.js')).toDocx(manuscript);
