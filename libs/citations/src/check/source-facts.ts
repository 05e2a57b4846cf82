import { readBases, readDirections } from './cues.js';
import { readDates, type Period } from './dates.js';
import { readFacts, subjectOf, type Facts, type Figure } from './facts.js';
import { blank } from './fold.js';
import type { Passage } from './passages.js';
import { readQuantities } from './quantities.js';
import { readStatedUnit, type StatedUnit } from './units.js';

interface Cell {
  header: string;
  value: string;
}

/** What the lines above a table say of all its figures. */
interface Caption {
  unit?: StatedUnit;
  period?: Period;
}

const CELL = /^\D{0,12}\d[\d.,]{0,24}[^\d,]{0,20}$/;
const PERIOD_HEADER = /year|date|period|founded|年份|年度|日期|时间/i;
// A caption's "in millions" is not meant for these rows.
const OWN_UNIT =
  /率|占比|比重|每股|人数|员工|同比|环比|\b(?:margin|rate|per share|eps|employees|headcount)\b/i;
const LONGEST_CAPTION = 120;

/** Gives each passage its figures and dates. A table's figures carry their row, period and unit. */
export function* withFacts(passages: readonly Passage[]): Generator<Passage & Facts> {
  const rows = passages.map(({ text }) => readCells(text));
  const captions = passages.map(({ text }, at) =>
    rows[at] || text.length > LONGEST_CAPTION ? undefined : text,
  );
  // A note below the table serves when there is no unit above it.
  const note =
    rows.some(Boolean) && captions.find((it) => it && /^\W?(?:单位|units?:|in |note|注)/i.test(it));
  let caption: Caption = { unit: note ? readStatedUnit(note) : undefined };

  for (const [at, passage] of passages.entries()) {
    const { text } = passage;
    const cells = rows[at];
    if (cells) {
      yield { ...passage, ...readRow(cells, caption) };
      continue;
    }
    const facts = readFacts(text);
    if (rows[at - 1]) caption = {};
    if (captions[at]) {
      const [period = caption.period, second] = facts.dates;
      caption = { unit: readStatedUnit(text) ?? caption.unit, period: second ? undefined : period };
    }
    yield { ...passage, ...facts };
  }
}

function readCells(text: string): Cell[] | undefined {
  const cells = text
    .replace(/[.。]$/, '')
    .split(';')
    .map((field) => {
      const colon = field.search(/(?<!单位):(?!\d\d:)/);
      return {
        header: field.slice(0, Math.max(0, colon)).trim(),
        value: field.slice(colon + 1).trim(),
      };
    });
  const isRow = cells.slice(1).every(({ header }) => header !== '' && header.length <= 60);
  return cells.length > 1 && isRow && cells.slice(1).some(({ value }) => CELL.test(value))
    ? cells
    : undefined;
}

function readRow(cells: Cell[], caption: Caption): Facts {
  const isLabel = ({ header, value }: Cell, at: number): boolean =>
    !CELL.test(value) ||
    (readDates(value).length > 0 &&
      (at === 0 || PERIOD_HEADER.test(header) || /[年月]|[a-z]{3}/i.test(value))) ||
    (at === 0 && /^\p{L}/u.test(value));
  const labels = cells.filter(isLabel);
  const row = (labels[0] ?? cells[0])?.value ?? '';
  const label = labels.map(({ value }) => value).join(', ');
  const rowPeriod = readDates(label)[0];

  const all = cells.map((cell): Facts => {
    const dates = readDates(cell.header);
    const heads = `${row}, ${blank(cell.header, dates)}`;
    const subject = subjectOf(blank(heads, readDates(heads)).replace(/\([^()]{0,40}\)/g, ' '));
    const inHeader = readFacts(cell.header);
    if (labels.includes(cell)) {
      const { figures, dates: own } = readFacts(cell.value);
      return {
        figures: figures.map((it) => ({ ...it, subject: new Set([...subject, ...it.subject]) })),
        dates: [...own, ...dates].map((date) => ({ ...date, subject })),
      };
    }
    const stated =
      readStatedUnit(cell.header) ??
      readStatedUnit(label) ??
      readStatedUnit(
        cells
          .map(({ header, value }) => `${header}:${value}`)
          .find((it) => /^(?:单位|unit):/i.test(it)) ?? '',
      ) ??
      (OWN_UNIT.test(heads)
        ? undefined
        : (readStatedUnit(labels[0]?.header ?? '') ?? caption.unit));
    const period = dates[0] ?? rowPeriod ?? caption.period;
    const figures = readCell(cell, stated).map((figure) => ({
      ...figure,
      subject,
      row,
      period: period && { ...period, year: period.year ?? rowPeriod?.year ?? caption.period?.year },
    }));
    return {
      figures: [...figures, ...inHeader.figures],
      dates: dates.map((it) => ({ ...it, subject: new Set<string>() })),
    };
  });
  return { figures: all.flatMap((it) => it.figures), dates: all.flatMap((it) => it.dates) };
}

function readCell(
  { header, value }: Cell,
  stated: StatedUnit | undefined,
): Omit<Figure, 'subject'>[] {
  const [basis] = readBases(header);
  const [named] = readDirections(`${header} ${value}`);
  return readQuantities(value).map((quantity) => {
    // Accounts put a negative amount in brackets.
    const negative = quantity.negative || /^\(.{1,24}\)$/.test(value);
    const isRatio = /percent|points|times/.test(quantity.unit?.dimension ?? '');
    const isChange =
      named !== undefined ||
      /change|增减|变动|同比|环比/i.test(header) ||
      (isRatio && basis !== undefined);
    const direction = negative ? 'down' : (named?.direction ?? 'up');
    const role = {
      negative,
      isChange,
      isStart: false,
      basis,
      direction: isChange ? direction : undefined,
    };
    if (!stated || isRatio || quantity.scale > 1) return { ...quantity, ...role };
    const factor = stated.scale * (quantity.unit ? 1 : (stated.unit?.factor ?? 1));
    return {
      ...quantity,
      ...role,
      text: `${quantity.text} (${stated.text})`,
      unit: quantity.unit ?? stated.unit,
      value: quantity.value * factor,
      step: quantity.step * factor,
    };
  });
}
