export { hashText, hashValue } from './hash.js';
export { stripControls } from './controls.js';
export { decodeText } from './decode-text.js';
export { escapeMarkdown } from './escape-markdown.js';
export { toPlainText } from './inline-text.js';
export { detectLanguage, measure, type Language } from './language.js';
export { MARKER, stripMarkers } from './markers.js';
export { matchesOf } from './matches.js';
export { readSentences, type Sentence } from './read-sentences.js';
export {
  bestScored,
  scoreByQueries,
  scoreByRelevance,
  scoreEach,
  scoreTerms,
} from './relevance.js';
export { findSentences, splitSentences, trimSpan } from './sentence-ends.js';
export { searchable } from './searchable.js';
export { isStopWord, terms } from './terms.js';
export { textCache } from './text-cache.js';
export { estimateTokens } from './tokens.js';
export { foldTerm, termAt } from './find-term.js';
export { count, cutTo, LANGUAGE_NAMES, oneLine, shortened } from './wording.js';
export { parseJson } from './parse-json.js';
export { countOf, lengthWithout } from './measure.js';
