import { useEffect, useState } from 'react';
import type { Article } from '#sdk';
import { useMe } from '../common/session';
import { useTask } from '../task/use-task';

interface Look {
  readonly version: number;
  readonly fingerprint: number;
}

/** FNV-1a. The browser keeps this and not the text, which may be confidential or come to be erased. */
function fingerprintOf({ markdown }: Article): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < markdown.length; at++) {
    hash = Math.imul(hash ^ markdown.charCodeAt(at), 0x01000193);
  }
  return hash;
}

export interface Seen {
  /** The version that the person last saw, if the text has changed since. */
  readonly since: number | null;
  /** It changed during this visit, and not before. */
  readonly isLive: boolean;
  /** The version at the last visit, if the text had changed by this one. */
  readonly lastVisit: number | null;
  /** The version when this visit began. */
  readonly opened: number;
  readonly acknowledge: () => void;
  readonly markOwn: (sectionId: string, before: Article, after: Article) => void;
}

/** A change counts as seen once the person has asked to see it, and not by their coming back. */
export function useSeen(article: Article): Seen {
  const { id, version } = useTask().task;
  const key = `imprimatur.${useMe().actor}.${id}.seen`;
  const now: Look = { version, fingerprint: fingerprintOf(article) };
  const [opened] = useState(now);
  const [first] = useState(
    () => (JSON.parse(localStorage.getItem(key) ?? 'null') as Look | null) ?? now,
  );
  const [seen, setSeen] = useState(first);
  const [own, setOwn] = useState<number | null>(null);
  if (own === now.fingerprint && seen.fingerprint !== own) setSeen(now);
  useEffect(() => localStorage.setItem(key, JSON.stringify(seen)), [key, seen]);
  return {
    since: seen.fingerprint === now.fingerprint ? null : seen.version,
    isLive: opened.fingerprint !== now.fingerprint,
    lastVisit: first.fingerprint === opened.fingerprint ? null : first.version,
    opened: opened.version,
    acknowledge: () => setSeen(now),
    markOwn(sectionId, before, after) {
      // An edit of one section says nothing of another that changed unseen.
      const rest = ({ sections }: Article): string =>
        JSON.stringify(
          sections.map(({ id, heading, revision }) => [id, heading, id === sectionId || revision]),
        );
      const isAlone = rest(before) === rest(after) && before.title === after.title;
      if (isAlone && fingerprintOf(before) === seen.fingerprint) setOwn(fingerprintOf(after));
    },
  };
}
