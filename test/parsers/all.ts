import { ARTICLE_PARSERS } from './articles.js';
import { FILE_PARSERS } from './files.js';
import type { Parser } from './parser.js';
import { REQUEST_PARSERS } from './requests.js';
import { TEXT_PARSERS } from './texts.js';

export const ALL_PARSERS: readonly Parser[] = [
  ...REQUEST_PARSERS,
  ...TEXT_PARSERS,
  ...FILE_PARSERS,
  ...ARTICLE_PARSERS,
];
