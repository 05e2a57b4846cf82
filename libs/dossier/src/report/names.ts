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

/** The message was logged in English, so the kind of finding goes before it. */
export const findingName = (code: string, message: string | null, { term }: Wording): Markup =>
  markup`<span class="flag">${term('finding', code)}</span> ${quiet(message)}`;
