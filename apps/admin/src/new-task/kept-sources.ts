import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import type { NewSource } from '#sdk';
import { useMe } from '../common/session';

type Sources = readonly NewSource[];

/** Those that are too large for the tab's storage. They outlive a change of screen, not a reload. */
const unstored = new Map<string, Sources>();

export function useKeptSources(
  name: string,
): [Sources, Dispatch<SetStateAction<Sources>>, forget: () => void] {
  const key = `imprimatur.${useMe().actor}.${name}.sources`;
  const [sources, setSources] = useState(
    () => unstored.get(key) ?? (JSON.parse(sessionStorage.getItem(key) ?? '[]') as Sources),
  );
  useEffect(() => keep(key, sources), [key, sources]);
  useWindowEvent('beforeunload', (event) => unstored.has(key) && event.preventDefault());
  return [sources, setSources, () => keep(key, [])];
}

function keep(key: string, sources: Sources): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(sources));
    unstored.delete(key);
  } catch {
    sessionStorage.removeItem(key);
    unstored.set(key, sources);
  }
}
