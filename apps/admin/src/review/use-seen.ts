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
  /** The task's version at the person's last visit, if the text has changed since. */
  readonly lastVisit: number | null;
  /** The version that was on screen, if the text has changed under the person. */
  readonly overtaken: number | null;
  readonly acknowledge: () => void;
  readonly markOwn: (before: Article, after: Article) => void;
}

export function useSeen(article: Article): Seen {
  const { id, version } = useTask().task;
  const key = `imprimatur.${useMe().actor}.${id}.seen`;
  const now: Look = { version, fingerprint: fingerprintOf(article) };
  const [lastVisit] = useState(() => {
    const last = JSON.parse(localStorage.getItem(key) ?? 'null') as Look | null;
    return last && last.fingerprint !== now.fingerprint ? last.version : null;
  });
  const [seen, setSeen] = useState(now);
  const [own, setOwn] = useState<number | null>(null);
  if (own === now.fingerprint && seen.fingerprint !== own) setSeen(now);
  useEffect(() => localStorage.setItem(key, JSON.stringify(seen)), [key, seen]);
  return {
    lastVisit,
    overtaken: seen.fingerprint === now.fingerprint ? null : seen.version,
    acknowledge: () => setSeen(now),
    markOwn(before, after) {
      // An edit of one section says nothing of another that changed unseen.
      if (fingerprintOf(before) === seen.fingerprint) setOwn(fingerprintOf(after));
    },
  };
}
