/* oxlint-disable no-control-regex -- these are what it removes */
const CONTROLS = new RegExp(
  [
    // A terminal's colours and cursor moves, its links and titles, and its other escapes.
    String.raw`(?:\x1b\[|\x9b)[0-?]{0,64}[ -/]{0,4}[@-~]`,
    String.raw`\x1b\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)`,
    String.raw`\x1b(?:[()][0-9A-Z]|[78=>])`,
    // Directional overrides would show a figure's digits in another order than they were checked.
    String.raw`[^\P{Cc}\t\n\r]|[\u202a-\u202e\u2066-\u2069]`,
  ].join('|'),
  'gu',
);

/** A page break or the like still parts two words. */
const standIn = (control: string): string => (/^[\v\f\x1c-\x1f\x85]$/.test(control) ? ' ' : '');

/** Without terminal escape sequences and control characters, other than tabs and line breaks. */
export function stripControls(text: string): string {
  return text.replace(CONTROLS, standIn);
}

/** From each offset of the stripped text on, how many characters have been removed before it. */
export function shiftsOfStripping(text: string): { from: number; by: number }[] {
  const shifts = [{ from: 0, by: 0 }];
  let by = 0;
  for (const { 0: control, index } of text.matchAll(CONTROLS)) {
    if (standIn(control) !== '') continue;
    shifts.push({ from: index - by, by: (by += control.length) });
  }
  return shifts;
}
