import { LRUCache } from 'lru-cache';

/** So that an idle server gives the memory back, and an erased text does not stay in it. */
const KEPT_MS = 60_000;
const ENTRY_CHARACTERS = 50;

/** What `read` made of recent texts, of up to `characters` in all. `memo` gives it. */
export function textCache<Reading extends object>(
  characters: number,
  read: (text: string) => Reading,
): LRUCache<string, Reading> {
  return new LRUCache<string, Reading>({
    maxSize: characters,
    sizeCalculation: (_, text) => text.length + ENTRY_CHARACTERS,
    memoMethod: (text) => read(text),
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
}
