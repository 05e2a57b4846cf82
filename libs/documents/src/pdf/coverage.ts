import { damaged, NeedsOcr } from '../failures.js';
import type { RawPage } from './read-page.js';

/** With more than this share of its pages lost, a file is refused. With fewer, it has a warning. */
const TOO_MANY = 1 / 3;
const MOST_NAMED = 20;

/** Refuses a file of which much could not be read, and says what is missing from any other. */
export function checkCoverage(pages: readonly RawPage[], broken: readonly number[]): string[] {
  const unread = pages.flatMap(({ isUnread }, at) => (isUnread ? [at + 1] : []));
  const withText = pages.filter(({ isUnread, runs }) => !isUnread && runs.length > 0).length;
  const named = (numbers: readonly number[]): string => {
    const list =
      numbers.slice(0, MOST_NAMED).join(', ') + (numbers.length > MOST_NAMED ? ', …' : '');
    return `${numbers.length} of its ${pages.length} pages (${list})`;
  };

  if (broken.length > TOO_MANY * pages.length) throw damaged('PDF');
  if (unread.length > 0 && withText === 0) {
    throw new NeedsOcr('It is a scan, or has no usable text layer.', 'pdf');
  }
  if (unread.length > TOO_MANY * (unread.length + withText)) {
    throw new NeedsOcr(`Much of it is scanned: there is no text layer on ${named(unread)}.`, 'pdf');
  }
  return [
    ...(unread.length > 0 ? [`Not read, for lack of a text layer: ${named(unread)}.`] : []),
    ...(broken.length > 0 ? [`Damaged, so text may be missing: ${named(broken)}.`] : []),
  ];
}
