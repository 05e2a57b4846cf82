export { ActionRoute } from './action-route.js';
export { boundedText, NoFields, numeral } from './fields.js';
export { parseJsonBody } from './json-body.js';
export {
  pageOf,
  pageSchema,
  pagingShape,
  toPage,
  WholeList,
  type Page,
  type Paging,
} from './paging.js';
export { MAX_BODY_BYTES, Problem, ProblemFilter, toProblem } from './problems.js';
export { ReadRoute } from './read-route.js';
export { Throttled } from './throttled.js';
export { formWords } from './form-words.js';
export { downloadHeaders, DownloadRoute } from './download-route.js';
export { answerClientError, MAX_HEADER_BYTES } from './client-errors.js';
export { eventStream } from './event-stream.js';
