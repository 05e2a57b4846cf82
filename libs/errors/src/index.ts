export { describeIssues, Overloaded, parseOrRefuse, Refusal, type RefusalKind } from './refusal.js';
export { codeOf, messageOf, rootCause } from './thrown.js';
export { FAILURES, type FailureCode } from './failures.js';
export { REFUSALS } from './refusal.js';
