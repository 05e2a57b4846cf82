import { stretches, type Block, type Figure, type Item, type Run } from '../model.js';
import type { Runs, Table } from '../model.js';

/** For a place that keeps no style sheet and no link. By tag, what goes in its `style`. */
export type InlineStyles = Readonly<Record<string, string>>;

const entity = (character: string): string => `&#${character.charCodeAt(0)};`;

/** Also what a content system would expand: a `[shortcode]`, or an address alone on its line. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"[]|:(?=\/\/)/g, entity);

const attribute = (text: string): string => text.replace(/[&<>"[]/g, entity);

const TAGS = [
  ['code', 'code'],
  ['italic', 'em'],
  ['bold', 'strong'],
  ['strike', 's'],
] as const;

export class Elements {
  constructor(private readonly styles: InlineStyles | null = null) {}

  tag(name: string, inner: string, attributes = '', style = ''): string {
    const css = [this.styles?.[name], style].filter(Boolean).join(';');
    return `<${name}${attributes}${css && ` style="${css}"`}>${inner}</${name}>`;
  }

  inline(runs: Runs): string {
    return stretches(runs, ({ href }) => href)
      .map(([href, group]) => {
        const inner = group.map((run) => this.span(run)).join('');
        if (!href) return inner;
        if (!this.styles) return `<a href="${attribute(href)}" rel="noreferrer">${inner}</a>`;
        const isShown = group.some(({ text }) => text === href);
        return isShown ? inner : `${inner} (${escapeHtml(href)})`;
      })
      .join('');
  }

  blocks(blocks: readonly Block[]): string {
    return stretches(blocks, ({ kind }) => kind === 'item')
      .flatMap(([isList, group]) =>
        isList ? this.lists(group as Item[]) : group.map((block) => this.block(block)),
      )
      .join('\n');
  }

  figure({ source, caption }: Figure): string {
    const image = `<img src="${attribute(source)}" alt="${attribute(caption)}" style="max-width:100%">`;
    return this.tag('figure', image + (caption && this.tag('figcaption', escapeHtml(caption))));
  }

  references(all: readonly { readonly runs: Runs }[]): string {
    const notes = all.map(({ runs }, at) =>
      this.styles
        ? this.tag('p', `[${at + 1}] ${this.inline(runs)}`)
        : this.tag('li', this.inline(runs), ` id="ref-${at + 1}"`),
    );
    return this.styles ? notes.join('\n') : this.tag('ol', notes.join('\n'));
  }

  private span(run: Run): string {
    const { text, note } = run;
    if (note !== undefined) {
      return `<sup>${this.styles ? `[${note}]` : `<a href="#ref-${note}">[${note}]</a>`}</sup>`;
    }
    return TAGS.reduce(
      (html, [format, tag]) => (run[format] ? this.tag(tag, html) : html),
      escapeHtml(text).replaceAll('\n', '<br>'),
    );
  }

  private block(block: Block): string {
    if (block.kind === 'table') return this.table(block);
    const text = this.inline(block.runs);
    if (block.kind === 'heading') return this.tag(`h${block.level}`, text);
    const paragraph = this.tag('p', text);
    return block.kind === 'quote' ? this.tag('blockquote', paragraph) : paragraph;
  }

  private table({ rows: [head = [], ...rows], align }: Table): string {
    const aligned = align.map((side) => (side === 'left' ? '' : `text-align:${side}`));
    const row = (cells: readonly Runs[], tag: string): string =>
      `<tr>${cells.map((cell, at) => this.tag(tag, this.inline(cell), '', aligned[at])).join('')}</tr>`;
    const body = rows.map((cells) => row(cells, 'td')).join('\n');
    return this.tag('table', `<thead>${row(head, 'th')}</thead><tbody>\n${body}</tbody>`);
  }

  private lists(items: readonly Item[]): string {
    const families: [Item, Item[]][] = [];
    for (const item of items) {
      if (item.depth === items[0]?.depth) families.push([item, []]);
      else families.at(-1)?.[1].push(item);
    }
    return stretches(families, ([{ number }]) => number === null)
      .map(([isBulleted, group]) => {
        // WeChat's editor makes an empty item of a line break between two.
        const inner = group
          .map(([{ runs }, below]) => this.tag('li', this.inline(runs) + this.lists(below)))
          .join(this.styles ? '' : '\n');
        const start = ` start="${group[0]?.[0].number}"`;
        return isBulleted ? this.tag('ul', inner) : this.tag('ol', inner, start);
      })
      .join('\n');
  }
}
