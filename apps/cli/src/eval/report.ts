import { differenceOf, type Result, type Tally, type Totals, type Verdict } from '#evaluation';
import { table } from '../terminal.js';

export interface Run {
  readonly label: string;
  readonly results: readonly Result[];
  readonly totals: Totals;
}

type Format = (value: number) => string;

export const percent: Format = (share) => `${(share * 100).toFixed(1)}%`;
const money: Format = (cost) => cost.toFixed(4);
const tenths: Format = (value) => value.toFixed(1);

const FIGURES: Readonly<Record<keyof Totals, readonly [string, Format]>> = {
  briefs: ['Briefs', String],
  atPublishGate: ['  at the publish gate', String],
  atOtherGate: ['  escalated or out of budget', String],
  failed: ['  failed', String],
  markersResolved: ['Markers that resolve', percent],
  quotesVerbatim: ['Quotes found verbatim', percent],
  quoted: ['Cited sentences quoted', percent],
  supported: ['  supported', percent],
  unsupported: ['  unsupported', percent],
  lengthMet: ['Length within 15%', String],
  lengthFlagged: ['  outside, and flagged', String],
  languageMet: ['Right language throughout', String],
  languageFlagged: ['  wrong, and flagged', String],
  openFindings: ['Open findings', String],
  rounds: ['Rewrite rounds', String],
  calls: ['Calls', String],
  refusedReplies: ['Refused replies', String],
  tokens: ['Tokens', String],
  cost: ['Cost', money],
  seconds: ['Seconds', tenths],
};

const DRAFT_COLUMNS = ['MARKERS', 'QUOTES', 'Q/S/U', 'LENGTH', 'LANGUAGE', 'OPEN'];
const WORK_COLUMNS = ['ROUNDS', 'CALLS', 'REFUSED', 'TOKENS', 'COST', 'SECONDS'];
const NOTES: Readonly<Record<Verdict, string>> = {
  met: '',
  flagged: ' flagged',
  missed: ' MISSED',
};

export function describeRuns(runs: readonly Run[]): string {
  const header = ['BRIEF', 'ENDED', ...DRAFT_COLUMNS, ...WORK_COLUMNS];
  const briefs = runs.map(({ label, results }, index) => {
    const name = runs.length > 1 ? `${index === 0 ? 'A' : 'B'}: ${label}` : `Written by ${label}`;
    return `${name}\n${table([header, ...results.map(toRow)])}`;
  });
  return [...briefs, totalsTable(runs.map(({ totals }) => totals))].join('\n\n');
}

function toRow(result: Result): (string | number)[] {
  const { id, ended, rounds, calls, refusedReplies, tokens, cost, seconds } = result;
  const work = [rounds, calls, refusedReplies, tokens, shown(cost, money), tenths(seconds)];
  return [id, ended, ...draftCells(result), ...work];
}

function draftCells({ draft, targetLength }: Result): (string | number)[] {
  if (!draft) return DRAFT_COLUMNS.map(() => '-');
  const { quoted, supported, unsupported } = draft.sentences;
  return [
    passed(draft.markers),
    passed(draft.quotes),
    `${quoted}/${supported}/${unsupported}`,
    `${draft.length}/${targetLength}${NOTES[draft.lengthVerdict]}`,
    passed(draft.language) + NOTES[draft.languageVerdict],
    draft.openFindings.length,
  ];
}

function totalsTable(columns: readonly Totals[]): string {
  const [base, rival] = columns;
  const difference = base && rival && differenceOf(base, rival);
  const rows = (Object.keys(FIGURES) as (keyof Totals)[]).map((key) => {
    const [name, format] = FIGURES[key];
    const signed: Format = (value) =>
      (value > 0 ? '+' : '') + format(value).replace('%', ' points');
    const change = difference ? [shown(difference[key], signed)] : [];
    return [name, ...columns.map((totals) => shown(totals[key], format)), ...change];
  });
  return table([difference ? ['TOTAL', 'A', 'B', 'B - A'] : ['TOTAL', ''], ...rows]);
}

const passed = ({ total, failed }: Tally): string => `${total - failed.length}/${total}`;
const shown = (value: number | null, format: Format): string =>
  value === null ? '-' : format(value);
