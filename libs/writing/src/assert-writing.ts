import type { Pipeline } from '#engine';
import { Refusal } from '#errors';
import { ArticleView } from './article/view-schema.js';

/** Takes the pipeline of a task that an article's command is aimed at. */
export function assertWriting({ schemas }: Pipeline): void {
  if (schemas.view !== ArticleView) throw new Refusal('conflict', 'This is not a writing task.');
}
