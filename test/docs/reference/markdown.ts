export const code = (text: string): string => `\`${text}\``;

export const codes = (texts: readonly string[]): string => texts.map(code).join(', ');

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Outside code, `<` and `*` would be taken for markup. */
function cell(text: string): string {
  const escaped = text.replace(/`[^`]*`|[<*]/g, (found) => (found[1] ? found : `\\${found}`));
  return escaped.replaceAll('|', '\\|').replaceAll(/\s+/g, ' ');
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [head, head.map(() => '---'), ...rows];
  return lines.map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');
}

/** A heading and a table for each group, in the order in which the groups first appear. */
export function groupedTables(
  head: readonly string[],
  rows: readonly { readonly group: string; readonly cells: readonly string[] }[],
): string[] {
  return [...new Set(rows.map(({ group }) => group))].flatMap((group) => [
    `## ${group}`,
    table(
      head,
      rows.filter((row) => row.group === group).map(({ cells }) => cells),
    ),
  ]);
}

export function page(title: string, ...blocks: string[]): string {
  const notice = '<!-- Generated from the code by `npm run docs:generate`. Do not edit. -->';
  return `${[notice, `# ${title}`, ...blocks].join('\n\n')}\n`;
}

export interface ObjectSchema {
  readonly properties?: Readonly<Record<string, unknown>>;
  readonly required?: readonly string[];
}

/** The names of a JSON Schema's fields, with `?` after the optional ones. */
export function fieldsOf({ properties = {}, required = [] }: ObjectSchema): string {
  return codes(Object.keys(properties).map((name) => name + (required.includes(name) ? '' : '?')));
}

export function described(name: string, description: string | undefined): string {
  if (!description) throw new Error(`${name} has no description.`);
  return description;
}
