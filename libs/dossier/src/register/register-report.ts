import { wordingOf, type Edition } from '../report/edition.js';
import { code, facts, fileLink, markup, note, table, text } from '../report/markup.js';
import type { Part } from '../report/markup.js';
import { page } from '../report/page.js';
import { cellsOf, type Cells } from './cells.js';
import type { Listing } from './items.js';

export function registerReport({ from, to, end, items }: Listing, edition: Edition): string {
  const wording = wordingOf(edition);
  const { say } = wording;
  const row = (cells: Cells): Part[] => [
    cells.publishedAt,
    markup`<strong>${cells.article}</strong><br>${cells.dossier ? fileLink(cells.dossier) : code(cells.task)}`,
    ...(cells.erased === undefined
      ? [
          markup`${cells.channel}<br>${code(cells.location)}`,
          text(cells.approvers),
          text(cells.waivers || say.none),
          code(cells.sha256),
        ]
      : [text(`${say.erasedBy}${say.colon}${cells.erased}`)]),
  ];
  const columns = [
    [say.publishedAt, 10],
    [say.article, 23],
    [say.location, 16],
    [say.approvers, 15],
    [say.waivers, 20],
    [say.sha256, 16],
  ] as const;
  const body = [
    facts([
      [say.period, `${from} 00:00 – ${to} 24:00 (${edition.timeZone})`],
      [say.publications, items.length],
      [say.ofWhichErased, items.filter(({ erased }) => erased).length],
    ]),
    edition.exportedAt < end && note(say.periodOpen),
    items.length === 0
      ? note(say.nothingInPeriod)
      : table(
          columns,
          items.map((item) => row(cellsOf(item, wording))),
        ),
  ];
  return page({ kind: say.register, title: `${from} – ${to}`, body, wide: true }, edition);
}
