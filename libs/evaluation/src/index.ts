export { readBriefs, REGRESSION_SET, selectBriefs, type Brief } from './briefs.js';
export { readClaims, scoreWithModel, type ModelScore } from './claims.js';
export type { Tally } from './measure-draft.js';
export { readPrompts, withPrompts, type Prompts } from './prompts.js';
export { couldNotRun, resultOf, type Result, type Trial, type Verdict } from './result.js';
export { runBriefs } from './run-briefs.js';
export { withScratchStore } from './scratch.js';
export { differenceOf, totalsOf, type Totals } from './totals.js';
export { EVALUATOR, Workbench } from './workbench.js';
