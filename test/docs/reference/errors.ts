import { FAILURES, Refusal, REFUSALS, type RefusalKind } from '#errors';
import { toProblem } from '#rest';
import { CODES, DIMENSIONS } from '../../../libs/writing/src/review/codes.js';
import { capitalised, code, codes, page, table } from './markdown.js';

const findings = (dimension: string, severity: string): string =>
  codes(
    Object.entries(CODES)
      .filter(([, entry]) => entry.dimension === dimension && entry.severity === severity)
      .map(([name]) => name),
  );

export function errorsPage(): string {
  return page(
    'Error codes',
    '## Refused requests',
    "The [problem document's](../api.md#errors-and-limits) `detail` names the cause. HTTP's own " +
      'statuses, such as 415 and 429, have their usual meanings.',
    table(
      ['Status', 'Meaning'],
      Object.entries(REFUSALS).map(([kind, meaning]) => [
        String(toProblem(new Refusal(kind as RefusalKind, meaning)).status),
        meaning,
      ]),
    ),
    '## Failed tasks',
    "A failed task's `error` is `{code, message, stage}`. It can be retried, and no logged reply " +
      'is paid for again.',
    table(
      ['Code', 'Meaning'],
      Object.entries(FAILURES).map(([name, meaning]) => [code(name), meaning]),
    ),
    '## Findings',
    'What a [review](../guides/writing.md#findings) can raise. A configured reviewer sets the ' +
      'severity of `objection`, `rule_broken` and `rule_in_heading`.',
    table(
      ['Dimension', 'Serious', 'Minor'],
      DIMENSIONS.map((one) => [capitalised(one), findings(one, 'serious'), findings(one, 'minor')]),
    ),
  );
}
