import { agentAuthor, isPerson } from '#tasks';
import type { Wording } from './edition.js';
import { markup, quiet, type Markup } from './markup.js';

/** Who did something, and when. */
export const act = ({ by, at }: { by: string; at: string }, { time }: Wording): Markup =>
  markup`<strong>${by}</strong> ${quiet(markup`<time datetime="${at}">${time(at)}</time>`)}`;

/** `section:s2` at 3 is "Section s2, revision 3". */
export function revisionName(
  { key, revision }: { key: string; revision: number },
  { say, term }: Wording,
): string {
  const [kind = '', ...id] = key.split(':');
  return `${[term('artifact', kind), ...id].join(' ')} (${say.revision} ${revision})`;
}

export function authorName(author: string, { term }: Wording): Markup {
  if (isPerson(author)) return markup`<strong>${author}</strong>`;
  return markup`${term('role', author.slice(agentAuthor('').length))}`;
}
