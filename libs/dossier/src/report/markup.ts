/** HTML that this library wrote. Any other value is text, and is escaped where it is put in. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Part = Markup | string | number | false | null | undefined | readonly Part[];

/** Longer texts are cut in a page, which then says so. The files beside it hold them whole. */
const MAX_SHOWN = 60_000;

/** Spells out the characters that would hide, or reverse the text around them. */
export function visible(value: string): string {
  return value
    .toWellFormed()
    .replace(/\r\n/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu, (character) => {
      const hex = character.codePointAt(0)?.toString(16).toUpperCase() ?? '';
      return `[U+${hex.padStart(4, '0')}]`;
    });
}

function render(part: Part): string {
  if (part instanceof Markup) return part.source;
  if (part === false || part === null || part === undefined) return '';
  if (typeof part === 'object') return part.map(render).join('');
  return visible(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// Not named "html", whose templates the formatter would indent, changing texts that keep their spaces.
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((string, index) => string + render(parts[index])).join(''));
}

export const code = (value: Part): Markup => markup`<code>${value}</code>`;
export const quiet = (value: Part): Markup => markup`<span class="quiet">${value}</span>`;
export const note = (value: Part): Markup => markup`<p class="note">${value}</p>`;
export const warning = (value: Part): Markup => markup`<p class="note warning">${value}</p>`;

/** Keeps its line breaks. */
export const text = (value: Part): Markup => markup`<div class="text">${value}</div>`;

/** The only kind of link: to a file in the same archive. */
export const fileLink = (path: string): Markup =>
  markup`<a href="./${path}"><code>${path}</code></a>`;

export function excerpt(value: string, whenCut: string): Markup {
  const shown = markup`<div class="text block">${value.slice(0, MAX_SHOWN)}</div>`;
  return markup`${shown}${value.length > MAX_SHOWN && warning(whenCut)}`;
}

export const folded = (summary: Part, body: Part): Markup =>
  markup`<details><summary>${summary}</summary>${body}</details>\n`;

export const lines = (parts: readonly Part[]): Part =>
  parts.filter(Boolean).map((part) => markup`<div>${part}</div>`);

/** Leaves out a row with nothing to say. */
export function facts(rows: readonly (readonly [string, Part])[]): Markup {
  const shown = rows.filter(([, value]) => render(value) !== '');
  const row = ([name, value]: readonly [string, Part]): Markup =>
    markup`<tr><th scope="row">${name}</th><td>${value}</td></tr>\n`;
  return markup`<table class="facts">${shown.map(row)}</table>\n`;
}

/** A column is a heading and its width in percent. A short row's last cell takes the rest. */
export function table(
  columns: readonly (readonly [string, number])[],
  rows: readonly (readonly Part[])[],
): Markup {
  const head = columns.map(([name, width]) => markup`<th width="${width}%">${name}</th>`);
  const row = (cells: readonly Part[]): Markup => {
    const rest = columns.length - cells.length + 1;
    const cell = (value: Part, index: number): Markup =>
      rest > 1 && index === cells.length - 1
        ? markup`<td colspan="${rest}">${value}</td>`
        : markup`<td>${value}</td>`;
    return markup`<tr>${cells.map(cell)}</tr>\n`;
  };
  return markup`<table class="list"><thead><tr>${head}</tr></thead><tbody>\n${rows.map(row)}</tbody></table>\n`;
}
