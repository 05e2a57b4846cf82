import { NO_RESULT } from '#documents';
import { Refusal } from '#errors';
import { cutTo, foldTerm } from '#text';
import { readingsOf, type DateOrder } from './dates.js';

export type Kind = 'brief' | 'text' | 'number' | 'boolean' | 'list' | 'date' | 'language';

const YES = ['true', 'yes', 'y', '1', '是', '对', '要', '需要', '√', '✓'];
const NO = ['false', 'no', 'n', '0', '否', '不', '不要', '不需要', '×'];
const LANGUAGES = {
  zh: /^(?:zh(?:[-_]\w+)?|chinese|(?:简体)?中文|汉语)$/,
  en: /^(?:en(?:[-_]\w+)?|english|英文|英语)$/,
};
/** What stands under a table: a sum, or a rule. */
const FOOTER = /^[\p{P}\p{S} ]*(?:(?:grand |sub)?totals?|sum|[合总小共]计)?[\p{P}\p{S} ]*$/u;
const FORMULA_FAULT = /^#(?:N\/A|NAME\?|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC)!)$/;

const wrong = (cell: string, remedy: string): Refusal =>
  new Refusal('invalid', `"${cutTo(cell, 40)}" ${remedy}`);

/** A cell as a request would have it. Its range and length are for the request's schema to check. */
export function valueOf(cell: string, kind: Kind, dateOrder?: DateOrder): unknown {
  if (FORMULA_FAULT.test(cell)) throw wrong(cell, "is a formula's error");
  if (cell === NO_RESULT) {
    throw new Refusal('invalid', 'its formula has no result. Open the file, and save it again');
  }
  if (kind === 'text') return cell;
  if (kind === 'list') return cell.split(/[\n,;，；、]/).flatMap((item) => item.trim() || []);
  const word = foldTerm(cell.slice(0, 100));
  switch (kind) {
    case 'brief':
      if (cell.length < 100 && FOOTER.test(word))
        throw wrong(cell, 'is not a brief. Remove the row');
      return cell;
    case 'number': {
      // Not 1.200, which is 1200 in some countries and 1.2 in others.
      const [, digits] = /^(\d+|\d{1,3}(?:[, ']\d{3})+)(?:[.,]00?)?$/.exec(word) ?? [];
      if (digits === undefined) throw wrong(cell, 'is not a whole number, such as 1200');
      return Number(digits.replace(/\D/g, ''));
    }
    case 'boolean':
      if (!YES.includes(word) && !NO.includes(word)) throw wrong(cell, 'is neither yes nor no');
      return YES.includes(word);
    case 'date': {
      const [day, other] = readingsOf(word, dateOrder);
      if (day === undefined) throw wrong(cell, 'is not a date, such as 2026-03-31');
      if (other === undefined) return day;
      throw wrong(cell, `is ${day} or ${other}. Put the year first, or set the order of dates`);
    }
    case 'language':
      return Object.entries(LANGUAGES).find(([, names]) => names.test(word))?.[0] ?? cell;
  }
}
