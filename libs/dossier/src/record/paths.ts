// Every name in a dossier. None holds a user's text, and a seq keeps each apart on any file system.

export const REPORT = 'report.html';
export const SUMMARY = 'dossier.json';
export const EVENTS = 'events.jsonl';
export const RECEIPTS = 'receipts.json';
export const PUBLISHED = 'published/';

const safe = (name: string): string => name.replace(/[^\w-]+/g, '-').slice(0, 60);
const numbered = (seq: number, name: string): string =>
  `${String(seq).padStart(4, '0')}-${safe(name)}`;

export const pinPath = (pin: string): string => `config/${safe(pin)}.jsonl`;

export const publishedPath = (seq: number, channel: string): string =>
  `${PUBLISHED}${numbered(seq, channel)}.txt`;

export const sourcePath = (seq: number, id: string): string =>
  `sources/${numbered(seq, `source-${id}`)}.txt`;

export const revisionPath = (seq: number, key: string, revision: number): string =>
  `revisions/${numbered(seq, key)}-r${revision}.json`;

export const callPath = (seq: number, name: string): string => `calls/${numbered(seq, name)}.json`;

export const requestPath = (seq: number, role: string): string =>
  `calls/${numbered(seq, role)}.request.json`;
