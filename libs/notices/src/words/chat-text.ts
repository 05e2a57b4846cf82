import type { NoticeSettings } from '#config';
import { DELIVERY_UNKNOWN, PUBLISH } from '#tasks';
import type { NewsKind } from '../events.js';
import type { Awaited, Report } from '../news/report.js';
import { inert } from './inert.js';
import { PHRASES, type Phrases } from './phrases.js';

export interface Voice {
  readonly language: NoticeSettings['language'];
  readonly site: string;
}

/** In bytes. With these, any one report fits the smallest message that a service takes. */
const MOST = { title: 240, error: 400, name: 60, channel: 30 };
const MOST_NAMES = 5;
const MOST_CHANNELS = 8;
const MOST_LISTED = 10;
/** What needs a person comes first, since a long digest is cut. */
const ORDER: readonly NewsKind[] = ['failed', 'waiting', 'drafted', 'published'];

const figure = (count: number): string => count.toLocaleString('en');

/** A test if there is no report, and a digest if there are several. */
export function chatText(reports: readonly Report[], voice: Voice, maxBytes: number): string {
  const say = PHRASES[voice.language];
  const entry = (report: Report): string =>
    [sentence(report, say), channelsOf(report, say), report.task.url].filter(Boolean).join('\n');
  const [first] = reports;
  if (!first) return `${say.lead}${say.test}\n${voice.site}`;
  if (reports.length === 1) return say.lead + entry(first);

  const groups = ORDER.map((kind) => [kind, reports.filter((one) => one.kind === kind)] as const);
  const counts = groups.flatMap(([kind, { length }]) =>
    length > 0 ? [say.counts[kind](figure(length))] : [],
  );
  const entries = groups.flatMap(([, group]) => group.slice(0, MOST_LISTED).map(entry));
  for (let listed = Math.min(reports.length, MOST_LISTED); ; listed--) {
    const rest = reports.length - listed;
    const more = rest > 0 ? [`${say.more(figure(rest))}\n${voice.site}/tasks`] : [];
    const text = [say.lead + say.digest(counts), ...entries.slice(0, listed), ...more].join('\n\n');
    if (listed === 0 || Buffer.byteLength(text) <= maxBytes) return text;
  }
}

function sentence(report: Report, say: Phrases): string {
  const title = inert(report.task.title ?? '', MOST.title);
  const task = title ? `“${title}”` : say.untitled(report.task.id.slice(0, 8));
  if (report.kind === 'waiting') {
    return say.waiting(task, whom(report.waitsFor, say), deedOf(report, say));
  }
  if (report.kind === 'failed') {
    const { message, code } = report.error;
    return say.failed(task, inert(message ?? code?.replaceAll('_', ' ') ?? '', MOST.error));
  }
  return say[report.kind](task);
}

const nameOf = (channel: string, say: Phrases): string =>
  say.channels.get(channel) ?? inert(channel, MOST.channel);

function channelsOf({ deliveries }: Report, say: Phrases): string {
  const shown = deliveries
    .slice(0, MOST_CHANNELS)
    .map(({ channel, state }) => nameOf(channel, say) + say.colon + say.states[state]);
  return [...shown, ...(deliveries.length > MOST_CHANNELS ? ['…'] : [])].join(' · ');
}

function deedOf(
  { approval: { kind, channel }, waitsFor, openComments }: Report & { kind: 'waiting' },
  say: Phrases,
): string {
  if (kind === DELIVERY_UNKNOWN && channel) return say.check(nameOf(channel, say));
  const isAuthors = kind === PUBLISH && waitsFor.role === 'author';
  const step = openComments > 0 ? 'comments' : 'submit';
  return say.deeds[isAuthors ? step : kind] ?? say.deeds.other;
}

function whom({ people }: Awaited, say: Phrases): string {
  if (people === null) return say.anyApprover;
  const names = people.slice(0, MOST_NAMES).map(({ name }) => inert(name, MOST.name));
  return names.length > 0 ? say.anyOf(names, people.length > MOST_NAMES) : say.administrator;
}
