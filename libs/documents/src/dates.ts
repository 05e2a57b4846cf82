const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = String.raw`(?<m>${MONTHS.join('|')})[a-z]{0,6}\.?`;
const DAY = String.raw`(?<d>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<y>[12]\d{3})`;

// No 01/02/2024, which is two dates.
const FORMS = [
  String.raw`${YEAR} ?[-/.年] ?(?<m>\d{1,2}) ?[-/.月] ?(?<d>\d{1,2})(?!\d)(?: ?日)?`,
  String.raw`${MONTH} ${DAY},? ${YEAR}`,
  String.raw`${DAY} ${MONTH},? ${YEAR}`,
].map((form) => new RegExp(`^${form}`, 'i'));

const LABEL =
  /^(?:date|dated|published(?: on)?|issued(?: on)?|posted(?: on)?|日期|(?:发布|发表|发文|成文|印发|公告|报告)(?:日期|时间))\s*[:：]?\s*/i;

/** How far into a document its dateline may be. */
const OPENING_LINES = 8;

function leadingDate(text: string): { date: string; rest: string } | null {
  const match = FORMS.map((form) => form.exec(text)).find(Boolean);
  const { y = '', m = '', d = '' } = match?.groups ?? {};
  const month = MONTHS.indexOf(m.toLowerCase()) + 1 || Number(m);
  const day = new Date(Date.UTC(Number(y), month - 1, Number(d)));
  if (!match || day.getUTCMonth() !== month - 1) return null;
  return { date: day.toISOString().slice(0, 10), rest: text.slice(match[0].length) };
}

/** The day that a field such as `2024-03-01T23:00:00-08:00` names, where it was written. */
export function toDate(field: string | null | undefined): string | null {
  return leadingDate(field?.trim() ?? '')?.date ?? null;
}

/** A dateline near the top. A date inside a sentence is of something else, and is not taken. */
export function statedDate(markdown: string): string | null {
  const lines = markdown
    .slice(0, 3000)
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[*_\\]|^#+/g, '').trim())
    .filter(Boolean)
    .slice(0, OPENING_LINES);
  const dates = lines.flatMap((line) => {
    // A news page's byline is a short line with a time of day after the date.
    const stamp =
      line.length < 60
        ? /[12]\d{3}[-/年]\d\d?[-/月]\d\d?日? ?\d\d:\d\d/.exec(line)?.[0]
        : undefined;
    const found = leadingDate(stamp ?? line.replace(LABEL, ''));
    const isAlone = /^(?:\s*\d\d?:\d\d.{0,40})?$/.test(found?.rest ?? '');
    return found && (isAlone || (LABEL.test(line) && line.length < 80)) ? [found.date] : [];
  });
  // Several are a diary or a list of changes.
  return new Set(dates).size === 1 ? (dates[0] ?? null) : null;
}
